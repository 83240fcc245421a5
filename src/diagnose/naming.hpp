#pragma once

#include "diagnose/result.hpp"
#include "judge/observation.hpp"
#include "reference/mistakes/mistake.hpp"

namespace kit2048 {

// The one catalogued mistake with a variant that gives every observed answer, or failing that every
// answer but those for one size, 1 or 2, which are all correct. Where several have one, it probes
// cases on which they differ. Null if none is left, or more than one: a wrong name is worse than
// none. `is_possible` may rule out the mistakes that this code cannot have.
const Mistake* identify_mistake(const Problem& problem, std::vector<Observation> observations,
                                const Probe& probe,
                                const std::function<bool(const Mistake&)>& is_possible = {});

// With the id, the headline, and the explanation with its chapter.
Diagnosis named_after(const Mistake& mistake, Diagnosis diagnosis);

}  // namespace kit2048
