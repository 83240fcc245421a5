// Chapter 7: search five moves.        Read it with: kit2048 read 7
#include "reference/exercises.hpp"

namespace kit2048 {

// Both return the largest tile that at most `moves` moves can leave on the board. `moves` is from
// 0 to 5. The kit supplies:
//
//     rotate_and_push(board, direction)    the board after one move
//     largest_tile(board)                  its largest tile
//     all_directions                       an array of the four directions

int best_of_every_sequence(const Board& board, int moves) {
    // TODO: play each sequence of directions on a copy of the board.
    return 0;
}

int best_depth_first(const Board& board, int moves) {
    // TODO: play one move, and let a recursive call do the rest.
    return 0;
}

}  // namespace kit2048
