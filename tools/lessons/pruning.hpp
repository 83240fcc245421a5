#pragma once

#include "reference/mistakes/mistake.hpp"

namespace kit2048 {

struct Pruning {
    bool skips_idle_moves;
    bool uses_bound;
    mistakes::Order order = all_directions;
};

// How many moves a depth-first search plays on the case.
int moves_played(const Case& item, const Pruning& pruning);

}  // namespace kit2048
