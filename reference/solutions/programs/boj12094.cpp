// 2048 (Hard): the largest tile within ten moves, by a pruned search.
#include <algorithm>
#include <iostream>
#include <vector>

using Line = std::vector<int>;
using Board = std::vector<Line>;

Line merge_line(const Line& line) {
    Line stack;
    stack.reserve(line.size());
    bool top_is_merged = false;  // Only the top can merge next, so only its flag matters.
    for (const int tile : line) {
        if (tile == 0) {
            continue;
        }
        if (!stack.empty() && stack.back() == tile && !top_is_merged) {
            stack.back() *= 2;
            top_is_merged = true;
        } else {
            stack.push_back(tile);
            top_is_merged = false;
        }
    }
    stack.resize(line.size(), 0);
    return stack;
}

Board push_down(Board board) {
    const int n = static_cast<int>(board.size());
    for (int column = 0; column < n; ++column) {
        Line line(n);
        for (int i = 0; i < n; ++i) {
            line[i] = board[n - 1 - i][column];
        }
        const Line merged = merge_line(line);
        for (int i = 0; i < n; ++i) {
            board[n - 1 - i][column] = merged[i];
        }
    }
    return board;
}

Board rotate_clockwise(const Board& board) {
    const int n = static_cast<int>(board.size());
    Board turned(n, Line(n));
    for (int row = 0; row < n; ++row) {
        for (int column = 0; column < n; ++column) {
            turned[column][n - 1 - row] = board[row][column];
        }
    }
    return turned;
}

int largest_tile(const Board& board) {
    int largest = 0;
    for (const Line& row : board) {
        largest = std::max(largest, *std::max_element(row.begin(), row.end()));
    }
    return largest;
}

// A move at most doubles a tile, so only tiles of at least target >> moves_left can become
// part of the target, and they must add up to it. This cuts all that the doubling bound cuts.
bool may_reach(int target, const Board& board, int moves_left) {
    int sum = 0;
    for (const Line& row : board) {
        for (const int tile : row) {
            sum += tile >= (target >> moves_left) ? tile : 0;
        }
    }
    return sum >= target;
}

// A turned board has the same answer, so nothing is turned back.
void improve(int& best, Board board, int moves_left) {
    best = std::max(best, largest_tile(board));
    // With no moves left, no tile counts towards the target, so the search ends.
    for (int turn = 0; turn < 4 && may_reach(2 * best, board, moves_left); ++turn) {
        const Board pushed = push_down(board);
        if (pushed != board) {
            improve(best, pushed, moves_left - 1);
        }
        board = rotate_clockwise(board);
    }
}

int best_pruned(const Board& board, int moves) {
    int best = 0;
    improve(best, board, moves);
    return best;
}

Board read_board(int n) {
    Board board(n, Line(n));
    for (Line& row : board) {
        for (int& cell : row) {
            std::cin >> cell;
        }
    }
    return board;
}

int main() {
    int n = 0;
    std::cin >> n;
    std::cout << best_pruned(read_board(n), 10) << '\n';
}
