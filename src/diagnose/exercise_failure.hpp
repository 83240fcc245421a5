// Explaining the evidence on an exercise.
#pragma once

#include "diagnose/result.hpp"
#include "judge/exercise.hpp"

namespace kit2048 {

Diagnosis diagnose(const Check& check, const Exercise& exercise, const ExerciseEvidence& evidence,
                   const GradeOptions& options);

Diagnosis diagnose_unbuilt_exercise(const Program& program);

}  // namespace kit2048
