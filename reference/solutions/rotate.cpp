// Chapter 3: a quarter turn. The top row becomes the right-hand column.
#include "reference/exercises.hpp"

namespace kit2048 {

Board rotate_clockwise(const Board& board) {
    const int n = board.size();
    Board turned(n);
    for (int row = 0; row < n; ++row) {
        for (int column = 0; column < n; ++column) {
            turned.at(column, n - 1 - row) = board.at(row, column);
        }
    }
    return turned;
}

}  // namespace kit2048
