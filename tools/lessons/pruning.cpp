#include "tools/lessons/pruning.hpp"

#include <algorithm>

#include "reference/exercises.hpp"
#include "reference/mistakes/explore.hpp"

namespace kit2048 {
namespace {

int count_moves(const Board& board, int moves_left, const Pruning& pruning, int& best) {
    best = std::max(best, largest_tile(board));
    if (moves_left == 0 ||
        (pruning.uses_bound && mistakes::usual_bound({}, board, moves_left) <= best)) {
        return 0;
    }
    int played = 0;
    for (const Direction direction : pruning.order) {
        const Board next = tile_walk(board, direction);
        played += 1 + (pruning.skips_idle_moves && next == board
                           ? 0
                           : count_moves(next, moves_left - 1, pruning, best));
    }
    return played;
}

}  // namespace

int moves_played(const Case& item, const Pruning& pruning) {
    int best = 0;
    return count_moves(item.board, item.moves.value(), pruning, best);
}

}  // namespace kit2048
