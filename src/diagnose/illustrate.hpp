#pragma once

#include "diagnose/result.hpp"
#include "judge/observation.hpp"

namespace kit2048 {

// Adds the pictures: given, right and yours with the wrong cells marked, or for a search the
// winning moves. `action` follows "given" in the first label.
void illustrate(Counterexample& example, const Observation& seen, const std::string& action);

}  // namespace kit2048
