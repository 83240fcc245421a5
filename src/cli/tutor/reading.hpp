// Chapters and problem statements, for a terminal.
#pragma once

#include "tutor/course.hpp"

namespace kit2048 {

std::string step_text(const CourseStep& step, const Track& track, bool colour);

// Only what is named: a chapter by its number or its exercise, or a program by its name.
std::string course_text(const std::string& name, const Track& track, bool colour);

// A page of lessons/ that is no chapter.
std::string page_text(const std::string& name, const Track& track, bool colour);

}  // namespace kit2048
