// The `learn` command.
#pragma once

#include "tutor/workspace.hpp"

namespace kit2048 {

// Both start at `step`, which is null at the end of the course.

// Checks the step, and after a pass those that follow and are edited. Returns false if one failed.
bool learn_once(const Workspace& workspace, const CourseStep* step);

// Checks on every save, and answers single keys, until the learner quits.
void learn_interactively(const Workspace& workspace, const CourseStep* step);

}  // namespace kit2048
