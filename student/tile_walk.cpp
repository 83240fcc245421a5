// Chapter 5: a tile at a time.        Read it with: kit2048 read 5
#include "reference/exercises.hpp"

namespace kit2048 {

// Returns the board after one move, without lines and without turning: each tile walks, a cell at
// a time, until it hits something. A second grid marks the cells that hold a merged tile.
//
//     static_cast<int>(direction)     0, 1, 2 or 3 for left, up, right or down
//     board.contains(row, column)     whether that cell is on the board
Board tile_walk(const Board& board, Direction direction) {
    // TODO: walk every tile, starting with those nearest the wall.
    return board;
}

}  // namespace kit2048
