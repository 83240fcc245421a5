// 2048 (Easy): the largest tile within five moves, by depth-first search.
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

// A turned board has the same answer, so nothing is turned back.
int best_depth_first(Board board, int moves) {
    int best = largest_tile(board);
    if (moves == 0) {
        return best;
    }
    for (int turn = 0; turn < 4; ++turn) {
        best = std::max(best, best_depth_first(push_down(board), moves - 1));
        board = rotate_clockwise(board);
    }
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
    std::cout << best_depth_first(read_board(n), 5) << '\n';
}
