#include "lessons/examples/examples.hpp"

#include <algorithm>
#include <utility>

#include "reference/exercises.hpp"
#include "reference/lines.hpp"

namespace kit2048::examples {
namespace {

void move_in_place(Board& board, Direction direction) {
    board = tile_walk(board, direction);
}

}  // namespace

Line slide(const Line& line) {
    Line stack;
    for (const int tile : line) {
        if (tile != 0) {
            stack.push_back(tile);
        }
    }
    stack.resize(line.size(), 0);
    return stack;
}

Line left_column(const Board& board) {
    Line line(board.size());
    for (int row = 0; row < board.size(); ++row) {
        line[row] = board.at(row, 0);
    }
    return line;
}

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

bool never_adds_tiles(const Move& move, const Board& board, Direction direction) {
    const Board moved = move(board, direction);
    return tiles_of(moved.cells()).size() <= tiles_of(board.cells()).size();
}

std::vector<std::string> every_coin_toss(int tosses) {
    std::vector<std::string> all;
    for (int number = 0; number < (1 << tosses); ++number) {
        std::string sequence;
        int digits = number;
        for (int toss = 0; toss < tosses; ++toss) {
            sequence += digits % 2 == 0 ? 'H' : 'T';
            digits /= 2;
        }
        all.push_back(sequence);
    }
    return all;
}

int best_by_restoring(Board& board, int moves) {
    if (moves == 0) {
        return largest_tile(board);
    }
    const Board saved = board;
    int best = 0;
    for (const Direction direction : all_directions) {
        move_in_place(board, direction);
        best = std::max(best, best_by_restoring(board, moves - 1));
        board = saved;
    }
    return best;
}

Board turn_in_place(Board board) {
    const int n = board.size();
    for (int cell = 0; cell < n * n; ++cell) {
        board.at(cell % n, n - 1 - cell / n) = board.at(cell / n, cell % n);
    }
    return board;
}

// Chapter 2's function, with one character changed.
Board move_right(const Board& board) {
    const int n = board.size();
    Board moved(n);
    for (int row = 1; row < n; ++row) {
        Line line(n);
        for (int i = 0; i < n; ++i) {
            line[i] = board.at(row, n - 1 - i);
        }
        const Line merged = merge_line(line);
        for (int i = 0; i < n; ++i) {
            moved.at(row, n - 1 - i) = merged[i];
        }
    }
    return moved;
}

Line walk_far_end_first(Line line) {
    Line walked(line.size());  // So that no tile walks twice.
    for (int start = static_cast<int>(line.size()) - 1; start > 0; --start) {
        for (int at = start; at > 0 && walked[start] == 0 && line[at - 1] == 0; --at) {
            std::swap(line[at], line[at - 1]);
            walked[at - 1] = 1;
        }
    }
    return line;
}

}  // namespace kit2048::examples
