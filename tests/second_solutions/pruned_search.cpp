// Passes the best tile by value, in another order, and tests the bound before each call.
#include <algorithm>

#include "reference/exercises.hpp"

namespace kit2048 {

static int at_least(int floor, const Position& position, int moves) {
    floor = std::max(floor, position.largest());
    for (int way = 3; way >= 0 && position.largest() * (1 << moves) > floor; --way) {
        if (const Position next = position.play(all_directions[way]); !(next == position)) {
            floor = at_least(floor, next, moves - 1);
        }
    }
    return floor;
}

int best_pruned(const Position& position, int moves) {
    return at_least(0, position, moves);
}

}  // namespace kit2048
