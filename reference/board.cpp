#include "reference/board.hpp"

#include <algorithm>
#include <ostream>
#include <stdexcept>

namespace kit2048 {

Board::Board(int size) : size_(size) {
    if (size < 0) {
        throw std::invalid_argument("a board cannot have the size " + std::to_string(size));
    }
    cells_.resize(size * size);
}

Board::Board(const std::vector<Line>& rows) : size_(static_cast<int>(rows.size())) {
    for (const Line& row : rows) {
        if (row.size() != rows.size()) {
            throw std::invalid_argument("a board must be square");
        }
        cells_.insert(cells_.end(), row.begin(), row.end());
    }
}

void Board::throw_off_board(int row, int column) const {
    const std::string size = std::to_string(size_);
    throw std::out_of_range("at(" + std::to_string(row) + ", " + std::to_string(column) +
                            ") is off a " + size + "x" + size + " board");
}

int largest_tile(const Board& board) {
    int largest = 0;
    for (const int tile : board.cells()) {
        largest = std::max(largest, tile);
    }
    return largest;
}

std::vector<Line> rows_of(const Board& board) {
    std::vector<Line> rows;
    for (auto row = board.cells().begin(); row != board.cells().end(); row += board.size()) {
        rows.emplace_back(row, row + board.size());
    }
    return rows;
}

Board board_of(const std::vector<int>& cells, int size) {
    if (std::ssize(cells) != size * size) {
        throw std::invalid_argument("the cells do not fill the board");
    }
    Board board(size);
    for (int cell = 0; cell < size * size; ++cell) {
        board.at(cell / size, cell % size) = cells[cell];
    }
    return board;
}

Direction turned_clockwise(Direction direction) {
    return all_directions.at((static_cast<int>(direction) + 1) % 4);
}

std::string name_of(Direction direction) {
    constexpr std::array names{"left", "up", "right", "down"};
    return names.at(static_cast<int>(direction));
}

std::ostream& operator<<(std::ostream& out, const Board& board) {
    std::string text;
    for (int row = 0; row < board.size(); ++row) {
        for (int column = 0; column < board.size(); ++column) {
            text += std::to_string(board.at(row, column));
            text += column + 1 < board.size() ? ' ' : '\n';
        }
    }
    return out << text;
}

std::ostream& operator<<(std::ostream& out, Direction direction) {
    return out << name_of(direction);
}

}  // namespace kit2048
