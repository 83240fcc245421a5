#pragma once

#include "reference/mistakes/mistake.hpp"

namespace kit2048 {

// Ways to answer without playing a move. A score must tell them from real solutions.
std::vector<Variant> guesses_for(const Problem& problem);

}  // namespace kit2048
