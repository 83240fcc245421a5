#include "generator/boards.hpp"

#include <algorithm>
#include <numeric>

#include "reference/rules.hpp"

namespace kit2048 {
namespace {

// `count` of the numbers below `limit`, in order.
std::vector<int> choose_places(Random& random, int count, int limit) {
    std::vector<int> places(limit);
    std::iota(places.begin(), places.end(), 0);
    random.shuffle(places);
    places.resize(count);
    std::ranges::sort(places);
    return places;
}

}  // namespace

Board random_board(Random& random, int size, int percent, int max_tile) {
    return random_board(random, size, size, percent, Rules().tiles_up_to(max_tile));
}

Board random_board(Random& random, int rows, int columns, int percent, const Line& tiles) {
    Line cells(rows * columns);
    for (int& cell : cells) {
        cell = random.chance(percent) ? random.pick(tiles) : 0;
    }
    return board_of(cells, rows, columns);
}

Board crowded_board(Random& random, int size) {
    const int percent = random.between(60, 100);
    const int max_tile = 1 << random.between(3, 6);
    return random_board(random, size, percent, max_tile);
}

Board filled_board(int size, int tile) {
    return filled_board(size, size, tile);
}

Board filled_board(int rows, int columns, int tile) {
    return board_of(Line(rows * columns, tile), rows, columns);
}

Board spread_out(Random& random, const Board& board, int size) {
    return spread_out(random, board, size, size);
}

Board spread_out(Random& random, const Board& board, int rows, int columns) {
    const std::vector<int> new_rows = choose_places(random, board.rows(), rows);
    const std::vector<int> new_columns = choose_places(random, board.columns(), columns);
    Board spread(rows, columns);
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            spread.at(new_rows[row], new_columns[column]) = board.at(row, column);
        }
    }
    return spread;
}

Board board_with_line(const Line& line, int size) {
    Board board(size);
    set_line_from_wall(board, Direction::left, 0, line);
    return board;
}

Board slow_fuse_board() {
    const Line fuse{2, 2, 4, 8, 16, 32, 64, 128};
    // Every second row is reversed, so that the 2s cannot merge along a column.
    const Line back(fuse.rbegin(), fuse.rend());
    return {fuse, back, fuse, back, fuse, back, fuse, back};
}

Board walled_in_merge(int size) {
    const std::vector<Board> boards{
        // Its corners never meet. Without them, pairing tiles off by value would always be right.
        {{512, 4, 2, 4}, {16, 512, 512, 32}, {4, 64, 128, 2}, {2, 4, 2, 512}},
        {{2, 4, 2, 4, 2},
         {16, 512, 512, 256, 32},
         {4, 64, 128, 64, 4},
         {2, 128, 64, 128, 2},
         {4, 2, 4, 2, 4}},
        {{2, 4, 2, 4, 2, 4},
         {16, 512, 512, 256, 8, 32},
         {4, 64, 128, 64, 128, 2},
         {2, 128, 64, 128, 64, 4},
         {4, 64, 128, 64, 128, 2},
         {2, 4, 2, 4, 2, 4}}};
    return boards.at(size - 4);
}

Board merge_on_the_rim() {
    return {{512, 512, 2, 4}, {8, 64, 512, 16}, {2, 512, 128, 2}, {4, 32, 8, 4}};
}

std::vector<Line> every_line(int length, const Line& cells) {
    if (length == 0) {
        return {Line{}};
    }
    std::vector<Line> lines;
    for (const Line& start : every_line(length - 1, cells)) {
        for (const int cell : cells) {
            lines.push_back(start);
            lines.back().push_back(cell);
        }
    }
    return lines;
}

}  // namespace kit2048
