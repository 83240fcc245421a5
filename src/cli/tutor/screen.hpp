// What `learn` shows of a check.
#pragma once

#include "tutor/hints.hpp"

namespace kit2048 {

// Without what `grade` tells beyond the bug itself. An untouched stub gets its task.
std::string short_report(const Result& result, bool colour);

// The line that says which keys do what.
std::string key_line(const std::vector<Sentence>& keys, bool colour);

// The banner, as much of the report as fits the terminal, the `note` and the keys.
std::string step_screen(const Workspace& workspace, const CourseStep& step, const Result& result,
                        const std::string& note, bool colour);

}  // namespace kit2048
