// Reading what compilers, sanitizers and interpreters print.
#pragma once

#include "languages/language.hpp"

namespace kit2048 {

using Lines = std::vector<std::string_view>;

bool mentions(std::string_view text, std::string_view part);

// What follows `marker` in the first line that has it.
std::optional<std::string_view> after(const Lines& lines, std::string_view marker);

// The innermost line of the student's file that is named.
std::optional<int> student_line(Lines lines, const Program& program);

std::optional<std::string_view> python_exception(const Lines& lines);

// The message, with the file, the line's number and its text if the line is known.
std::string with_place(std::string_view message, std::optional<int> number, const Source& source);

}  // namespace kit2048
