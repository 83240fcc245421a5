// The judges' formats, strictly: single spaces, no trailing space, a final newline.
#pragma once

#include "reference/problems/problem.hpp"

namespace kit2048 {

std::string input_text(const Problem& problem, const Input& input);

// "Case #3:\n", say. Empty for a problem that labels nothing.
std::string label_line(const Problem& problem, int case_number);

// `width` numbers to a line.
std::string numbers_text(const std::vector<int>& numbers, int width);

}  // namespace kit2048
