#include "reference/symmetry.hpp"

namespace kit2048 {
namespace {

Board turned_once(const Board& board) {
    Board turned(board.columns(), board.rows());
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            turned.at(column, board.rows() - 1 - row) = board.at(row, column);
        }
    }
    return turned;
}

}  // namespace

Board mirrored(const Board& board) {
    Board image(board.rows(), board.columns());
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            image.at(row, board.columns() - 1 - column) = board.at(row, column);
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
        board = turned_once(board);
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
