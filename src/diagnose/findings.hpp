// What can be said of any bug, catalogued or not.
#pragma once

#include "judge/observation.hpp"

namespace kit2048 {

// Sentences about which of the observed cases fail. It also probes `example`, a failing case, in
// the other seven orientations, and adds those to the observations.
std::vector<std::string> find_patterns(std::vector<Observation>& observations,
                                       const Observation& example, const Probe& probe);

// For code that answers a case rightly on its own, but not after others.
inline constexpr std::string_view state_not_reset =
    "Right alone, wrong after another case: something is not reset between cases.";

}  // namespace kit2048
