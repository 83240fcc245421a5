// Explaining the evidence on a whole program.
#pragma once

#include "diagnose/result.hpp"
#include "judge/program.hpp"

namespace kit2048 {

// If asked to sanitize, both look for undefined behaviour after a pass too.
Diagnosis diagnose(const Contestant& contestant, const ProgramEvidence& evidence,
                   const GradeOptions& options);
Diagnosis diagnose_own_input(const Contestant& contestant, const Attempt& attempt,
                             const GradeOptions& options);

}  // namespace kit2048
