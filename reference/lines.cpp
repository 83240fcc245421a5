#include "reference/lines.hpp"

#include <utility>

namespace kit2048 {
namespace {

bool is_along_row(Direction direction) {
    return direction == Direction::left || direction == Direction::right;
}

int line_length(const Board& board, Direction direction) {
    return is_along_row(direction) ? board.columns() : board.rows();
}

// The row and column of the cell `depth` steps from the wall.
std::pair<int, int> cell_at(const Board& board, Direction direction, int index, int depth) {
    const bool from_far_side = direction == Direction::right || direction == Direction::down;
    const int place = from_far_side ? line_length(board, direction) - 1 - depth : depth;
    return is_along_row(direction) ? std::pair(index, place) : std::pair(place, index);
}

}  // namespace

int line_count(const Board& board, Direction direction) {
    return is_along_row(direction) ? board.rows() : board.columns();
}

Line line_from_wall(const Board& board, Direction direction, int index) {
    Line line(line_length(board, direction));
    for (int depth = 0; depth < line_length(board, direction); ++depth) {
        const auto [row, column] = cell_at(board, direction, index, depth);
        line[depth] = board.at(row, column);
    }
    return line;
}

void set_line_from_wall(Board& board, Direction direction, int index, const Line& line) {
    for (int depth = 0; depth < line_length(board, direction); ++depth) {
        const auto [row, column] = cell_at(board, direction, index, depth);
        board.at(row, column) = depth < std::ssize(line) ? line[depth] : 0;
    }
}

Line tiles_of(const Line& line) {
    Line tiles = line;
    std::erase(tiles, 0);
    return tiles;
}

Move move_by(const LineRule& rule) {
    return [rule](const Board& board, Direction direction) {
        Board moved(board.rows(), board.columns());
        for (int index = 0; index < line_count(board, direction); ++index) {
            const Line line = line_from_wall(board, direction, index);
            set_line_from_wall(moved, direction, index, rule(line));
        }
        return moved;
    };
}

}  // namespace kit2048
