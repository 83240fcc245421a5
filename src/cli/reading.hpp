// Chapters and problem statements, for a terminal.
#pragma once

#include "tutor/course.hpp"

namespace kit2048 {

std::string chapter_text(const Chapter& chapter, bool colour);
std::string statement_text(const Problem& problem, bool colour);

}  // namespace kit2048
