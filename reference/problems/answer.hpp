#pragma once

#include "reference/problems/problem.hpp"

namespace kit2048 {

// Anything that answers cases, correctly or not.
using Solution = std::function<Answer(const Case&)>;

// Searches with the tuned solver.
Answer right_answer(const Case& item);

// Makes every move with `move`, and searches with textbook pruning.
Solution solution_by(const Move& move);

// The output of a program that gives `solution`'s answers.
std::string output_of(const Problem& problem, const Input& input,
                      const Solution& solution = right_answer);

}  // namespace kit2048
