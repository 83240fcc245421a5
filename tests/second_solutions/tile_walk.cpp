// Walks by recursion, and marks a merged tile by its sign.
#include <cstdlib>
#include <utility>

#include "reference/exercises.hpp"

namespace kit2048 {

static void step(Board& board, int row, int column, int dy, int dx) {
    if (board.at(row, column) <= 0 || !board.contains(row + dy, column + dx)) {
        return;
    }
    int& ahead = board.at(row + dy, column + dx);
    if (ahead == board.at(row, column)) {
        ahead = -2 * std::exchange(board.at(row, column), 0);
    } else if (ahead == 0) {
        std::swap(ahead, board.at(row, column));
        step(board, row + dy, column + dx, dy, dx);
    }
}

Board tile_walk(const Board& board, Direction direction) {
    const int n = board.size();
    const int way = static_cast<int>(direction);
    const int sign = way < 2 ? -1 : 1;
    Board moved = board;
    for (int cell = sign < 0 ? 0 : n * n - 1; cell >= 0 && cell < n * n; cell -= sign) {
        step(moved, cell / n, cell % n, sign * (way % 2), sign * (1 - way % 2));
    }
    for (int cell = 0; cell < n * n; ++cell) {
        moved.at(cell / n, cell % n) = std::abs(moved.at(cell / n, cell % n));
    }
    return moved;
}

}  // namespace kit2048
