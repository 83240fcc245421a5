#pragma once

#include <algorithm>
#include <array>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include "limits.hpp"

constexpr int longest_line = std::max(max_rows, max_columns);

using Line = std::array<int, longest_line>;  // Filled up with gaps.
using Board = std::vector<Line>;

enum class Direction { left, up, right, down };

inline int columns = 0;

inline bool merges(int first, int second) {
    if (!is_fibonacci || first == second) {
        return first == second && (!is_fibonacci || first == 1);
    }
    // A Fibonacci number is at most twice the one before it, and more than twice any earlier.
    return std::max(first, second) <= 2LL * std::min(first, second);
}

// The line starts at the wall that its tiles move to.
inline Line merge_line(const Line& line, int& score) {
    Line merged{};
    int count = 0;
    int may_merge = 0;  // The last tile, for as long as the next may merge with it.
    for (int depth = 0; depth < longest_line; ++depth) {
        const int tile = line[depth];
        if (tile == 0) {
            continue;
        }
        if (tile == rock) {
            count = depth;  // The tiles behind it start from there.
            merged[count++] = rock;
            may_merge = 0;
        } else if (merges(may_merge, tile)) {
            merged[count - 1] += tile;
            score += merged[count - 1];
            may_merge = 0;
        } else {
            merged[count++] = tile;
            may_merge = tile;
        }
    }
    return merged;
}

inline Board moved(Board board, Direction direction, int& score) {
    const int rows = static_cast<int>(board.size());
    const bool along_rows = direction == Direction::left || direction == Direction::right;
    const bool backwards = direction == Direction::right || direction == Direction::down;
    const int lines = along_rows ? rows : columns;
    const int length = along_rows ? columns : rows;
    const auto cell = [&](int index, int from_wall) -> int& {
        const int place = backwards ? length - 1 - from_wall : from_wall;
        return along_rows ? board[index][place] : board[place][index];
    };
    for (int index = 0; index < lines; ++index) {
        Line line{};
        for (int i = 0; i < length; ++i) {
            line[i] = cell(index, i);
        }
        line = merge_line(line, score);
        for (int i = 0; i < length; ++i) {
            cell(index, i) = line[i];
        }
    }
    return board;
}

inline int largest_tile(const Board& board) {
    int largest = 0;
    for (const Line& row : board) {
        for (const int tile : row) {
            largest = tile == rock ? largest : std::max(largest, tile);
        }
    }
    return largest;
}
