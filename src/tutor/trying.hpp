// Trying a step's file. Nothing here is recorded.
#pragma once

#include "tutor/workspace.hpp"

namespace kit2048 {

// Of what saved_source gave. An untouched starter is not built: it gets its task.
Result grade_step(const Workspace& workspace, const CourseStep& step,
                  const std::optional<Source>& source);

// Runs the learner's own main. Without an input, a program gets its statement's sample.
Result run_step(const Workspace& workspace, const CourseStep& step,
                const std::optional<Source>& input);

}  // namespace kit2048
