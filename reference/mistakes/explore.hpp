#pragma once

#include "reference/methods.hpp"
#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {

// The textbook's bound: the largest tile doubles in every move that is left.
long long doubling_bound(const Board& board, int moves_left);

// For a move that can more than double a tile: no tile outgrows the sum of them all.
long long sum_bound(const Board& board, int moves_left);

// The largest tile that the move makes by a merge, or 0.
int largest_merge(const Board& board, Direction direction);

using Scoring = std::function<int(const Board&)>;

// The parts of a pruned depth-first search. They are correct as they stand; a mistake replaces one.
struct SearchParts {
    // Each board gets a copy of it, which may carry something from one direction to the next.
    Move move = four_directions;
    Order order = all_directions;
    Scoring score_start = largest_tile;
    std::function<int(const Board& before, Direction, const Board& after)> score_move =
        [](const Board&, Direction, const Board& after) { return largest_tile(after); };
    std::function<long long(const Board&, int moves_left)> bound = doubling_bound;
};

Search search_of(const SearchParts& parts);

// A correct search that scores wrongly: every board, or all but the first.
std::vector<Variant> wrong_scoring(const std::string& name, const Scoring& scoring);

}  // namespace kit2048::mistakes
