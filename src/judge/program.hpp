#pragma once

#include "diagnose/result.hpp"
#include "judge/options.hpp"
#include "languages/source.hpp"
#include "reference/problems/problem.hpp"

namespace kit2048 {

// Builds a whole program, runs it on the problem's suite, and explains what fails. Throws an
// InputError if the file is in no known language. Any other exception is the kit's own failure.
Result grade_program(const Source& source, const Problem& problem, const GradeOptions& options);

}  // namespace kit2048
