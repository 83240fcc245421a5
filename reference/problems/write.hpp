// A problem's formats, strictly: single spaces, no trailing space, a final newline.
#pragma once

#include "reference/problems/problem.hpp"

namespace kit2048 {

std::string input_text(const Problem& problem, const Input& input);

// What a program prints that gives these answers.
std::string output_text(const Problem& problem, const Input& input,
                        const std::vector<Answer>& answers);

// Its part for one case, counted from 1.
std::string answer_text(const Problem& problem, const Case& item, const Answer& answer, int number);

// The words that come before a case's answer, such as "Case #3:". `number` stands for {case}.
std::string label_of(const Problem& problem, const std::string& number);

// `width` numbers to a line.
std::string numbers_text(const std::vector<int>& numbers, int width);

}  // namespace kit2048
