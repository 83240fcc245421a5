// Chapter 5: each tile walks, a cell at a time, until it hits something.
#include "reference/exercises.hpp"

namespace kit2048 {
namespace {

struct Step {
    int rows;
    int columns;
};

constexpr std::array<Step, 4> steps{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};  // left, up, right, down

// `merged` holds 1 in the cells whose tile was made in this move.
void walk(Board& board, Board& merged, int row, int column, Step step) {
    const int tile = board.at(row, column);
    if (tile == 0) {
        return;
    }
    board.at(row, column) = 0;
    while (board.contains(row + step.rows, column + step.columns)) {
        const int next_row = row + step.rows;
        const int next_column = column + step.columns;
        int& ahead = board.at(next_row, next_column);
        if (ahead == tile && merged.at(next_row, next_column) == 0) {
            ahead *= 2;
            merged.at(next_row, next_column) = 1;
            return;
        }
        if (ahead != 0) {
            break;
        }
        row = next_row;
        column = next_column;
    }
    board.at(row, column) = tile;
}

}  // namespace

Board tile_walk(const Board& board, Direction direction) {
    const int n = board.size();
    const Step step = steps.at(static_cast<int>(direction));
    // The tiles nearest the wall go first, to make room for the ones behind them.
    const bool from_bottom_right = direction == Direction::right || direction == Direction::down;
    Board moved = board;
    Board merged(n);
    for (int i = 0; i < n * n; ++i) {
        const int cell = from_bottom_right ? n * n - 1 - i : i;
        walk(moved, merged, cell / n, cell % n, step);
    }
    return moved;
}

}  // namespace kit2048
