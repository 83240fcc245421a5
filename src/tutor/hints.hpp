#pragma once

#include "tutor/workspace.hpp"

namespace kit2048 {

struct Hint {
    Sentence text{};  // Empty when none is left.
    int number = 0;   // From 1 to `total`, or 0 for one that costs no step.
    int total = 0;
    std::string change{};  // A diff of the learner's own code that passes.
};

// One that has not been given yet. It speaks to the bug that `latest` shows, if that is a new one.
// Where a repair has passed, the hints lead to its line, and the last one shows it. Otherwise a
// compile error or a crash gets advice on just that, as often as it is asked for.
Hint next_hint(const Workspace& workspace, const CourseStep& step, const Result& latest);

// Those that the learner has had, in order, and at least the first.
std::vector<Hint> hints_so_far(const Workspace& workspace, const CourseStep& step);

}  // namespace kit2048
