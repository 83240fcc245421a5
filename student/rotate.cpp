// Chapter 3: turn the board.        Read it with: kit2048 read 3
#include "reference/exercises.hpp"

namespace kit2048 {

// Returns the board after a quarter turn clockwise. No tile slides or merges.
//
//     2  4     becomes      8  2
//     8 16                 16  4
Board rotate_clockwise(const Board& board) {
    // TODO: copy each cell to its new place on a new board.
    return board;
}

}  // namespace kit2048
