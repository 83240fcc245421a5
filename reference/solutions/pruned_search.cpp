// Chapter 8: depth-first search that leaves out the branches that cannot matter.
#include <algorithm>

#include "reference/exercises.hpp"

namespace kit2048 {
namespace {

void improve(int& best, const Position& position, int moves_left) {
    const int largest = position.largest();
    best = std::max(best, largest);
    // A move at most doubles the largest tile. With no moves left, this always holds.
    if ((static_cast<long long>(largest) << moves_left) <= best) {
        return;
    }
    for (const Direction direction : all_directions) {
        const Position next = position.play(direction);
        if (next != position) {
            improve(best, next, moves_left - 1);
        }
    }
}

}  // namespace

int best_pruned(const Position& position, int moves) {
    int best = 0;
    improve(best, position, moves);
    return best;
}

}  // namespace kit2048
