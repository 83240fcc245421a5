// The line at fault in an exercise, by a tested repair or by where it hangs or crashes.
#pragma once

#include "diagnose/result.hpp"
#include "judge/exercise.hpp"

namespace kit2048 {

// `example` is the failure that the diagnosis shows.
Diagnosis with_repair(Diagnosis diagnosis, const Check& check, const Exercise& exercise,
                      const FailedTrial& failed, const Case& example, Verdict verdict,
                      const GradeOptions& options);

}  // namespace kit2048
