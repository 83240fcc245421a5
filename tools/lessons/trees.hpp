#pragma once

#include "tools/lessons/figures.hpp"
#include "tools/lessons/pruning.hpp"

namespace kit2048 {

inline constexpr int moves_in_a_tree = 2;

// A depth-first search of two moves, with the branches that `pruning` cuts after the first.
Figure search_tree(const std::string& name, const Board& board, const Pruning& pruning);

}  // namespace kit2048
