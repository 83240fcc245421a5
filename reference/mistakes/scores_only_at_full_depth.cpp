#include <algorithm>

#include "reference/methods.hpp"
#include "reference/mistakes/mistake.hpp"
#include "reference/solver/solver.hpp"

namespace kit2048::mistakes {
namespace {

int best_at_full_depth(const Board& board, int moves_left) {
    if (moves_left == 0) {
        return largest_tile(board);
    }
    int best = 0;
    for (const Direction direction : all_directions) {
        const Board next = four_directions(board, direction);
        if (next != board) {
            // A board that has moved has a gap, and can always move again. So from here on the
            // full depth is reached, and the correct search gives the same answer sooner.
            best = std::max(best, best_within(next, moves_left - 1));
        }
    }
    return best;
}

}  // namespace

Mistake scores_only_at_full_depth() {
    return described(
        "scores_only_at_full_depth", Cause::scoring,
        phrase("a board that cannot move is never scored"),
        phrase("When moves that change nothing are skipped, a frozen board never reaches the last "
               "move. Score every board that the search visits."),
        "skip-moves-that-change-nothing",
        {{.name = "skips moves that change nothing", .search = best_at_full_depth}});
}

}  // namespace kit2048::mistakes
