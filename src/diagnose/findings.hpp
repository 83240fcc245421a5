// What can be said of any bug, catalogued or not.
#pragma once

#include "base/sentence.hpp"
#include "judge/observation.hpp"

namespace kit2048 {

// Sentences about which of the observed cases fail. It also probes `example`, a failing case, in
// the other seven orientations, and adds those to the observations.
std::vector<Sentence> find_patterns(const Problem& problem, std::vector<Observation>& observations,
                                    const Observation& example, const Probe& probe);

// What a function that should turn the board clockwise does instead.
std::vector<Sentence> describe_turn(const std::vector<Observation>& observations);

// For code that answers a case rightly on its own, but not after others.
Sentence state_not_reset();

}  // namespace kit2048
