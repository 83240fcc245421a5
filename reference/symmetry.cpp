#include "reference/symmetry.hpp"

#include "reference/exercises.hpp"

namespace kit2048 {

Board mirrored(const Board& board) {
    const int n = board.size();
    Board image(n);
    for (int row = 0; row < n; ++row) {
        for (int column = 0; column < n; ++column) {
            image.at(row, n - 1 - column) = board.at(row, column);
        }
    }
    return image;
}

Direction mirrored(Direction direction) {
    return is_horizontal(direction) ? turned_clockwise(turned_clockwise(direction)) : direction;
}

Board oriented(Board board, int orientation) {
    if (orientation >= 4) {
        board = mirrored(board);
    }
    for (int turn = 0; turn < orientation % 4; ++turn) {
        board = rotate_clockwise(board);
    }
    return board;
}

Direction oriented(Direction direction, int orientation) {
    const Direction start = orientation >= 4 ? mirrored(direction) : direction;
    return all_directions.at((static_cast<int>(start) + orientation) % 4);
}

int turns_between(Direction from, Direction to) {
    return (static_cast<int>(to) - static_cast<int>(from) + 4) % 4;
}

bool is_horizontal(Direction direction) {
    return direction == Direction::left || direction == Direction::right;
}

}  // namespace kit2048
