#pragma once

#include <array>
#include <functional>
#include <initializer_list>
#include <iosfwd>
#include <string>
#include <vector>

namespace kit2048 {

// One row or column. 0 is a gap.
using Line = std::vector<int>;

// In clockwise order.
enum class Direction { left, up, right, down };

inline constexpr std::array all_directions{Direction::left, Direction::up, Direction::right,
                                           Direction::down};

// A square grid of tiles. Row 0 is at the top, column 0 at the left, and 0 is a gap.
class Board {
public:
    Board() = default;
    // A board of gaps.
    explicit Board(int size);
    // Both throw std::invalid_argument unless the rows make a square.
    explicit Board(const std::vector<Line>& rows);
    Board(std::initializer_list<Line> rows) : Board(std::vector<Line>(rows)) {}

    int size() const { return size_; }

    // Both throw std::out_of_range for a cell that is off the board.
    int& at(int row, int column) { return cells_[index_of(row, column)]; }
    int at(int row, int column) const { return cells_[index_of(row, column)]; }

    bool contains(int row, int column) const {
        return row >= 0 && row < size_ && column >= 0 && column < size_;
    }

    // Row after row.
    const std::vector<int>& cells() const { return cells_; }

    auto operator<=>(const Board&) const = default;

private:
    int index_of(int row, int column) const {
        if (!contains(row, column)) {
            throw_off_board(row, column);
        }
        return row * size_ + column;
    }
    [[noreturn]] void throw_off_board(int row, int column) const;

    int size_ = 0;
    std::vector<int> cells_;
};

// Anything that plays one move.
using Move = std::function<Board(const Board&, Direction)>;

// Anything that finds the largest tile within a number of moves.
using Search = std::function<int(const Board&, int moves)>;

// 0 for a board of gaps.
int largest_tile(const Board& board);

std::vector<Line> rows_of(const Board& board);

// The reverse of cells(). Throws std::invalid_argument if there are too many cells, or too few.
Board board_of(const std::vector<int>& cells, int size);

// Where an arrow points after a quarter turn clockwise: left becomes up.
Direction turned_clockwise(Direction direction);

// "left", "up", "right" or "down".
std::string name_of(Direction direction);

// A row a line, with single spaces, as the judges write it.
std::ostream& operator<<(std::ostream& out, const Board& board);
std::ostream& operator<<(std::ostream& out, Direction direction);

}  // namespace kit2048
