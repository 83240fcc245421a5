#pragma once

#include <algorithm>
#include <array>
#include <iostream>
#include <vector>

#include "limits.hpp"

using Line = std::array<int, max_size>;  // Filled up with gaps.
using Board = std::vector<Line>;

enum class Direction { left, up, right, down };

// The line starts at the wall that its tiles move to.
inline Line merge_line(const Line& line) {
    Line merged{};
    int count = 0;
    int may_merge = 0;  // The last tile, for as long as the next may merge with it.
    for (const int tile : line) {
        if (tile == 0) {
            continue;
        }
        if (tile == may_merge) {
            merged[count - 1] *= 2;
            may_merge = 0;
        } else {
            merged[count++] = tile;
            may_merge = tile;
        }
    }
    return merged;
}

inline Board moved(Board board, Direction direction) {
    const int n = static_cast<int>(board.size());
    const bool along_rows = direction == Direction::left || direction == Direction::right;
    const bool backwards = direction == Direction::right || direction == Direction::down;
    const auto cell = [&](int index, int from_wall) -> int& {
        const int place = backwards ? n - 1 - from_wall : from_wall;
        return along_rows ? board[index][place] : board[place][index];
    };
    for (int index = 0; index < n; ++index) {
        Line line{};
        for (int i = 0; i < n; ++i) {
            line[i] = cell(index, i);
        }
        line = merge_line(line);
        for (int i = 0; i < n; ++i) {
            cell(index, i) = line[i];
        }
    }
    return board;
}

inline Board read_board(int n) {
    Board board(n);
    for (Line& row : board) {
        for (int i = 0; i < n; ++i) {
            std::cin >> row[i];
        }
    }
    return board;
}

inline void print(const Board& board) {
    for (const Line& row : board) {
        for (std::size_t i = 0; i < board.size(); ++i) {
            std::cout << row[i] << (i + 1 == board.size() ? '\n' : ' ');
        }
    }
}
