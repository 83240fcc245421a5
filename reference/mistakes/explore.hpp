#pragma once

#include "reference/methods.hpp"
#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {

// The textbook's bound: the largest tile doubles in every move that is left.
long long doubling_bound(const Board& board, int moves_left);

// The parts of a pruned depth-first search. They are correct as they stand; a mistake replaces one.
struct SearchParts {
    Move move = four_directions;
    Order order = all_directions;
    std::function<int(const Board&)> score_start = largest_tile;
    std::function<int(const Board& before, Direction, const Board& after)> score_move =
        [](const Board&, Direction, const Board& after) { return largest_tile(after); };
    std::function<long long(const Board&, int moves_left)> bound = doubling_bound;
};

Search search_of(const SearchParts& parts);

}  // namespace kit2048::mistakes
