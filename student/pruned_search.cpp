// Chapter 8: search ten moves.        Read it with: kit2048 read 8
#include "reference/exercises.hpp"

namespace kit2048 {

// Returns the largest tile that at most `moves` moves can leave on the board. `moves` is from 0
// to 10, and the check counts the moves that you play. A Position hides its cells, and offers:
//
//     position.play(direction)    the position after one move
//     position.largest()          its largest tile
//     position == other           whether the two have the same cells
int best_pruned(const Position& position, int moves) {
    // TODO: search depth first, and leave out the branches that cannot matter.
    return 0;
}

}  // namespace kit2048
