#pragma once

#include "tutor/course.hpp"

namespace kit2048 {

// What there is to read for a step: its chapter, or its problem's statement and its task.
std::string step_markdown(const CourseStep& step, const Track& track);

}  // namespace kit2048
