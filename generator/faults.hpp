#pragma once

#include "reference/mistakes/mistake.hpp"

namespace kit2048 {

// Every bug that a suite must catch three times: the variants of the catalogue, each named with its
// mistake.
std::vector<Variant> faults_for(const Problem& problem);

}  // namespace kit2048
