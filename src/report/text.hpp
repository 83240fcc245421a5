// A Result as text for a terminal.
#pragma once

#include "grading/marks.hpp"

namespace kit2048 {

std::string text_report(const Result& result, bool colour);

// The bugs, a small board, the score in one line, and the next step.
std::string brief_report(const Result& result, bool colour);

// As much of it as fits so many rows of the screen. The verdict and the failing case go last.
std::string fitted_report(const Result& result, bool colour, int rows);

// The first line of text_report.
std::string summary_line(const Result& result, bool colour);

// One part in full, or a line for each of several.
std::string text_report(const std::vector<Marked>& parts, bool colour);

}  // namespace kit2048
