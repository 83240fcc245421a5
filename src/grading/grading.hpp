// The pipeline: build, judge, and explain the evidence.
#pragma once

#include "diagnose/result.hpp"
#include "judge/contestant.hpp"
#include "judge/exercise.hpp"

namespace kit2048 {

// Both throw an InputError if `options.input` is unreadable, and the first also if the file is in
// no known language. Any other exception is the kit's own failure.
Result grade_program(const Source& source, const Problem& problem, const GradeOptions& options);
Result grade_exercise(const Source& source, const Exercise& exercise, const GradeOptions& options);

// The program that starts in the first source. The result names those that are no part of it.
Result grade_project(const std::vector<Source>& sources, const Problem& problem,
                     const GradeOptions& options);

// Runs the main that the student wrote in an exercise, on `options.input`. The verdict only tells
// whether it ended well. Throws an InputError if there is none.
Result run_own_main(const Source& source, const Exercise& exercise, const GradeOptions& options);

// The steps of those, for a function or a command. The first installs the language's tools.
Limits prepared_limits(const Language& language, const GradeOptions& options);
enum class Laws { left_out, tried };
Result grade_built(const Contestant& contestant, const GradeOptions& options, Laws laws);

}  // namespace kit2048
