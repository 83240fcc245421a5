// The limits that the kit itself was started under, as by ulimit. No job can be given more.
#pragma once

#include "base/sentence.hpp"
#include "sandbox/job.hpp"

namespace kit2048 {

// For each that is lower than a job with these limits needs, a sentence with the cure.
std::vector<Sentence> limits_too_low(const Limits& limits);

// Throws an Error if one of them may be why the job failed. A pass under them is still a pass.
void require_fair_limits(const Limits& limits, const Outcome& outcome);

// Empty unless the address space is limited at all, which the sanitizers and Java cannot bear.
Sentence address_space_advice();

}  // namespace kit2048
