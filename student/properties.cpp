// Chapter 6: state the laws.        Read it with: kit2048 read 6
#include "reference/exercises.hpp"
#include "reference/lines.hpp"

namespace kit2048 {

// Each function is handed some move, which may be right or wrong. It plays it, as in
// `Board moved = move(board, direction);`, and returns whether the law held. The kit supplies:
//
//     board.cells()                              all the cells, as one std::vector<int>
//     line_from_wall(board, direction, index)    a row or column, read from the wall outwards
//     tiles_of(line)                             the line without its gaps
//     rotate_clockwise(board)                    the board after a quarter turn
//     turned_clockwise(direction)                the direction after a quarter turn
//
// TODO: write all four. A law that is always true catches nothing.

// The tiles add up to the same sum before and after the move.
bool conserves_sum(const Move& move, const Board& board, Direction direction) {
    return true;
}

// After the move, no line has a gap between the wall and a tile.
bool leaves_no_gaps(const Move& move, const Board& board, Direction direction) {
    return true;
}

// Turning the board and the direction together turns the result.
bool rotation_invariant(const Move& move, const Board& board, Direction direction) {
    return true;
}

// From the wall, each tile after the move is the next tile before it, or the next two if they
// are equal, added up.
bool merges_once(const Move& move, const Board& board, Direction direction) {
    return true;
}

}  // namespace kit2048
