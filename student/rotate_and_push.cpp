// Chapter 4: rotate and push down.        Read it with: kit2048 read 4
#include "reference/exercises.hpp"

namespace kit2048 {

// This function already gives right answers, but it says the same thing three times over.
// The kit supplies these two:
//
//     Board push_down(const Board&);           the move down
//     Board rotate_clockwise(const Board&);    a quarter turn
//
// TODO: rewrite it so that tiles slide and merge only inside one call of push_down.
// Any such design passes: you may turn the board, mirror it or transpose it.
Board rotate_and_push(const Board& board, Direction direction) {
    const int n = board.size();
    Board moved(n);
    Line line(n);
    if (direction == Direction::left) {
        for (int row = 0; row < n; ++row) {
            for (int i = 0; i < n; ++i) {
                line[i] = board.at(row, i);
            }
            line = merge_line(line);
            for (int i = 0; i < n; ++i) {
                moved.at(row, i) = line[i];
            }
        }
        return moved;
    }
    if (direction == Direction::right) {
        for (int row = 0; row < n; ++row) {
            for (int i = 0; i < n; ++i) {
                line[i] = board.at(row, n - 1 - i);
            }
            line = merge_line(line);
            for (int i = 0; i < n; ++i) {
                moved.at(row, n - 1 - i) = line[i];
            }
        }
        return moved;
    }
    if (direction == Direction::up) {
        for (int column = 0; column < n; ++column) {
            for (int i = 0; i < n; ++i) {
                line[i] = board.at(i, column);
            }
            line = merge_line(line);
            for (int i = 0; i < n; ++i) {
                moved.at(i, column) = line[i];
            }
        }
        return moved;
    }
    return push_down(board);
}

}  // namespace kit2048
