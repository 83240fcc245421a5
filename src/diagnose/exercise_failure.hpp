// Explaining the evidence on an exercise.
#pragma once

#include "diagnose/result.hpp"
#include "judge/exercise_evidence.hpp"

namespace kit2048 {

Diagnosis diagnose(const Check& check, const ExerciseEvidence& evidence);

Diagnosis diagnose_unbuilt_exercise(const Program& program);

}  // namespace kit2048
