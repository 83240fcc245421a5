#include "reference/rules.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "reference/symmetry.hpp"

namespace kit2048 {
namespace {

// `step` leads from a cell to the next one away from the wall.
long long push_line(const Rules& rules, int* wall, int length, int step) {
    long long score = 0;
    int filled = 0;
    bool is_open = false;  // The last cell that was filled holds a tile that may still merge.
    for (int depth = 0; depth < length; ++depth) {
        const int cell = wall[depth * step];
        if (cell == rules.rock) {
            filled = depth + 1;
            is_open = false;
        } else if (cell != 0) {
            wall[depth * step] = 0;
            const bool merges = is_open && rules.merges(wall[(filled - 1) * step], cell);
            filled += merges ? 0 : 1;
            int& top = wall[(filled - 1) * step];
            top += cell;
            score += merges ? top : 0;
            is_open = !merges;
        }
    }
    return score;
}

}  // namespace

bool Rules::is_tile(int value) const {
    if (merge == Merge::doubling) {
        return value >= 2 && std::has_single_bit(static_cast<unsigned>(value));
    }
    long long tile = 1;
    for (long long before = 1; tile < value;) {
        tile += std::exchange(before, tile);
    }
    return tile == value;
}

bool Rules::is_cell(int value, int largest) const {
    return value == 0 || value == rock || (value <= largest && is_tile(value));
}

Line Rules::tiles_up_to(int largest) const {
    Line tiles;
    long long tile = merge == Merge::doubling ? 2 : 1;
    for (long long before = 1; tile <= largest;) {
        tiles.push_back(static_cast<int>(tile));
        tile += merge == Merge::doubling ? tile : std::exchange(before, tile);
    }
    return tiles;
}

long long make_move(const Rules& rules, Board& board, Direction direction) {
    const bool is_across = is_horizontal(direction);
    const bool from_far_side = direction == Direction::right || direction == Direction::down;
    const int length = is_across ? board.columns() : board.rows();
    const int step = (is_across ? 1 : board.columns()) * (from_far_side ? -1 : 1);
    const int wall = from_far_side ? length - 1 : 0;
    long long score = 0;
    for (int index = 0; index < line_count(board, direction); ++index) {
        int& first = is_across ? board.at(index, wall) : board.at(wall, index);
        score += push_line(rules, &first, length, step);
    }
    return score;
}

Move move_of(const Rules& rules) {
    return [rules](Board board, Direction direction) {
        make_move(rules, board, direction);
        return board;
    };
}

Move move_by(const Rules& rules, const LineRule& rule) {
    if (!rules.rock) {
        return move_by(rule);
    }
    return move_by([rock = *rules.rock, rule](Line line) {
        for (auto start = line.begin(); start != line.end();) {
            const auto end = std::find(start, line.end(), rock);
            Line stretch = start == end ? Line() : rule(Line(start, end));
            stretch.resize(end - start);
            std::ranges::copy(stretch, start);
            start = end == line.end() ? end : end + 1;
        }
        return line;
    });
}

Line merged_line(const Rules& rules, const Line& line) {
    Line merged = line;
    push_line(rules, merged.data(), static_cast<int>(merged.size()), 1);
    return merged;
}

Board without_rocks(const Rules& rules, Board board) {
    for (int row = 0; row < board.rows() && rules.rock; ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            int& cell = board.at(row, column);
            cell = cell == rules.rock ? 0 : cell;
        }
    }
    return board;
}

int largest_tile(const Rules& rules, const Board& board) {
    int largest = 0;
    for (const int cell : board.cells()) {
        largest = cell == rules.rock ? largest : std::max(largest, cell);
    }
    return largest;
}

Played played(const Rules& rules, const Board& board, const std::vector<Direction>& moves) {
    Played now{board};
    for (const Direction direction : moves) {
        now.score += make_move(rules, now.board, direction);
    }
    return now;
}

}  // namespace kit2048
