// Chapter 2: four directions.        Read it with: kit2048 read 2
#include "reference/exercises.hpp"

namespace kit2048 {

// Each function returns the board after one move. It reads each row or column into a Line,
// starting at the wall; calls merge_line, which the kit supplies; and writes the result back.
//
//     board.size()             N, for a board of N by N cells
//     board.at(row, column)    a cell, to read or to assign; row 0 is at the top
//     Board moved(n);          a new board, full of gaps
//
// TODO: write all four.

Board move_left(const Board& board) {
    return board;
}

Board move_up(const Board& board) {
    return board;
}

Board move_right(const Board& board) {
    return board;
}

Board move_down(const Board& board) {
    return board;
}

}  // namespace kit2048
