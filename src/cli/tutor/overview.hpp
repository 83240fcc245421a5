// Telling learners where they are.
#pragma once

#include "tutor/hints.hpp"

namespace kit2048 {

// A line for each step, and for each chapter that has no exercise.
std::string step_list(const Workspace& workspace, bool colour);

// The progress, where to read and what to edit.
std::string step_banner(const Workspace& workspace, const CourseStep& step, bool colour);

std::string hint_text(const Hint& hint);

// How to get more help than that hint.
std::string after_hint(const Workspace& workspace, const CourseStep& step, const Hint& hint);

// What follows a pass, before the next step.
std::string after_pass(const Workspace& workspace, const CourseStep& step);

std::string farewell(const Workspace& workspace);

}  // namespace kit2048
