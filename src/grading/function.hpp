// Grading a function with its author's own signature.
#pragma once

#include "diagnose/result.hpp"
#include "grading/signature.hpp"
#include "judge/options.hpp"

namespace kit2048 {

// The usual game as people really play it, for a function that is given no problem.
const Problem& real_game();

// From "NAME" or "LEFT,UP,RIGHT,DOWN". Throws an InputError for anything else, or if no function
// could answer the problem.
std::vector<std::string> function_names(const std::string& text, const Problem& problem);

// The problem gives the sizes, the rules and the words for the directions. Throws Uncallable.
Result grade_function(const std::vector<Source>& sources, const std::vector<std::string>& names,
                      const Problem& given, const GradeOptions& options);

}  // namespace kit2048
