#pragma once

#include "tutor/reading.hpp"

namespace kit2048 {

// Its problem's statement, and its task.
std::string program_markdown(const CourseStep& step, const Track& track);

// What there is to read for a step: the chapter that it opens, and for a program the above.
std::string step_markdown(const CourseStep& step, const Track& track,
                          Medium medium = Medium::terminal);

}  // namespace kit2048
