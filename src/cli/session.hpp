// The `learn` command.
#pragma once

#include "tutor/workspace.hpp"

namespace kit2048 {

// Checks the current exercise, and after a pass those that follow and are edited. Returns false if
// one failed.
bool learn_once(const Workspace& workspace);

// Checks on every save, and answers single keys, until the learner quits.
void learn_interactively(const Workspace& workspace);

}  // namespace kit2048
