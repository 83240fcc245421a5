#pragma once

#include "judge/observation.hpp"
#include "judge/trial.hpp"

namespace kit2048 {

// Fills in the result from a trial's observations, of which at least one failed. `outcome` is that
// of the process that made them.
void explain_trial(Check& check, const Trial& trial, std::vector<Observation> observations,
                   const Outcome& outcome);

// Fills in the result for a process that ended in the middle of `call`.
void explain_early_end(Check& check, const Call& call, const Outcome& outcome);

// The start of what the student's code printed.
std::string prints_of(const Outcome& outcome);

}  // namespace kit2048
