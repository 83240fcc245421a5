#pragma once

#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {

// The textbook's bound: the largest tile doubles in every move that is left. A score has none.
long long usual_bound(const Game& game, const Board& board, int moves_left);

// For a move that can more than double a tile: no tile outgrows the sum of them all.
long long sum_bound(const Game& game, const Board& board, int moves_left);

// The largest tile that the move makes by a merge, or 0.
int largest_merge(const Game& game, const Board& board, Direction direction);

using Scoring = std::function<int(const Board&)>;

// The parts of a pruned depth-first search. They are correct as they stand; a mistake replaces one.
struct SearchParts {
    Game game{};
    // Each board gets a copy of it, which may carry something from one direction to the next.
    Move move = move_of(game.rules);
    Order order = all_directions;
    Scoring score_start = std::bind_front(value_of, game);
    std::function<int(const Board& before, Direction, const Board& after)> score_move =
        [own = game](const Board&, Direction, const Board& after) { return value_of(own, after); };
    std::function<long long(const Game&, const Board&, int moves_left)> bound = usual_bound;
};

Search search_of(const SearchParts& parts);

// A correct search that scores wrongly: every board, or all but the first.
std::vector<Variant> wrong_scoring(const Game& game, const std::string& name,
                                   const Scoring& scoring);

}  // namespace kit2048::mistakes
