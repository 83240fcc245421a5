#include <algorithm>

#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {
namespace {

int best_at_full_depth(const Game& game, const Board& board, int moves_left) {
    if (moves_left == 0) {
        return value_of(game, board);
    }
    int best = 0;
    for (const Direction direction : all_directions) {
        const Board next = moved(game, board, direction);
        if (next != board) {
            // Without rocks, a board that has moved can always move again. So from here on the
            // full depth is reached, and the correct search gives the same answer sooner.
            best = std::max(best, game.rules.rock ? best_at_full_depth(game, next, moves_left - 1)
                                                  : best_value(game, next, moves_left - 1));
        }
    }
    return best;
}

}  // namespace

Mistake scores_only_at_full_depth(const Game& game) {
    return described(
        "scores_only_at_full_depth", Cause::scoring,
        phrase("a board that cannot move is never scored"),
        phrase("When moves that change nothing are skipped, a frozen board never reaches the last "
               "move. Score every board that the search visits."),
        "skip-moves-that-change-nothing",
        {{.name = "skips moves that change nothing",
          .search = std::bind_front(best_at_full_depth, game)}});
}

}  // namespace kit2048::mistakes
