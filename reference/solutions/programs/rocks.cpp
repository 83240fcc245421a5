// Rocks: the largest tile within three moves, by depth-first search.
#include <algorithm>
#include <iostream>
#include <vector>

using Line = std::vector<int>;
using Board = std::vector<Line>;

constexpr int rock = -1;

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

// Each stretch between rocks is a line of its own.
Line merge_between_rocks(Line line) {
    for (auto start = line.begin(); start != line.end();) {
        const auto end = std::find(start, line.end(), rock);
        const Line merged = merge_line(Line(start, end));
        std::copy(merged.begin(), merged.end(), start);
        start = end == line.end() ? end : end + 1;
    }
    return line;
}

Board push_down(Board board) {
    const int rows = static_cast<int>(board.size());
    const int columns = static_cast<int>(board[0].size());
    for (int column = 0; column < columns; ++column) {
        Line line(rows);
        for (int i = 0; i < rows; ++i) {
            line[i] = board[rows - 1 - i][column];
        }
        const Line merged = merge_between_rocks(line);
        for (int i = 0; i < rows; ++i) {
            board[rows - 1 - i][column] = merged[i];
        }
    }
    return board;
}

Board rotate_clockwise(const Board& board) {
    const int rows = static_cast<int>(board.size());
    const int columns = static_cast<int>(board[0].size());
    Board turned(columns, Line(rows));
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            turned[column][rows - 1 - row] = board[row][column];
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

Board read_board(int rows, int columns) {
    Board board(rows, Line(columns));
    for (Line& row : board) {
        for (int& cell : row) {
            std::cin >> cell;
        }
    }
    return board;
}

int main() {
    int rows = 0;
    int columns = 0;
    std::cin >> rows >> columns;
    std::cout << best_depth_first(read_board(rows, columns), 3) << '\n';
}
