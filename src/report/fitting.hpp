// Choosing what of a report to show on a small screen.
#pragma once

#include <string>
#include <vector>

namespace kit2048 {

// From what a reader needs most to what can wait.
enum class Need { failing_case, place, cause, remark, detail, extra };

struct Passage {
    std::string text;
    Need need;
};

// Each that is not empty, after a blank line.
std::string one_after_another(const std::vector<Passage>& passages);

// In the same order, and emptied where there is no room. The failing case and the remarks are cut
// short rather than left out.
std::vector<Passage> fitted(std::vector<Passage> passages, int rows);

}  // namespace kit2048
