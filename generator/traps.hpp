// Cases that are picked, for one problem and seed, because the catalogued mistakes show on them.
#pragma once

#include "generator/random.hpp"
#include "reference/problems/problem.hpp"

namespace kit2048 {

// At most `most`, three for each variant of each mistake if they can be found. `draw` offers small
// cases. The work is counted, so the choice is the same on every machine.
Input traps_for(const Problem& problem, Random& random, const std::function<Case()>& draw,
                std::size_t most);

}  // namespace kit2048
