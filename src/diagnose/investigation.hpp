// The experiments on a program that fails, in order: replay, a closer look, and a repair.
#pragma once

#include "diagnose/result.hpp"
#include "judge/program.hpp"

namespace kit2048 {

// `example` is the failure that the diagnosis shows, and `observations` all that is known.
Diagnosis investigated(const Diagnosis& diagnosis, const Contestant& contestant,
                       const ProgramEvidence& evidence, const Attempt& example,
                       const std::vector<Observation>& observations, const GradeOptions& options);

}  // namespace kit2048
