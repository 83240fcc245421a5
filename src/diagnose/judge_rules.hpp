// What a problem's own judge would refuse, in a program whose answers are right.
#pragma once

#include "diagnose/result.hpp"
#include "judge/contestant.hpp"

namespace kit2048 {

// Adds the rules that the program breaks to the headline, and what to change to the explanation.
// The test is one that it passes.
Diagnosis with_broken_rules(Diagnosis diagnosis, const Contestant& contestant, const Test& passed);

}  // namespace kit2048
