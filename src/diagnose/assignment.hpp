// Grading all that one student handed in.
#pragma once

#include "diagnose/marks.hpp"
#include "judge/exercise.hpp"
#include "judge/submission.hpp"

namespace kit2048 {

struct SetExercise {
    const Exercise* exercise;
    double points;
};

// A whole program for `problem` if that is set, and otherwise the exercises.
struct Assignment {
    const Problem* problem = nullptr;
    std::vector<SetExercise> exercises{};
};

// A part for the program, or one for each exercise. A part has the verdict `missing` if no file is
// there for it, or if it cannot be told which file is meant.
std::vector<Marked> grade_submission(const Submission& submission, const Assignment& assignment,
                                     const GradeOptions& options);

}  // namespace kit2048
