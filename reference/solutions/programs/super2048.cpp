// Super 2048, with one function for each direction.
#include <iostream>
#include <string>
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

Board move_left(Board board) {
    const int n = static_cast<int>(board.size());
    for (int row = 0; row < n; ++row) {
        Line line(n);
        for (int i = 0; i < n; ++i) {
            line[i] = board[row][i];
        }
        const Line merged = merge_line(line);
        for (int i = 0; i < n; ++i) {
            board[row][i] = merged[i];
        }
    }
    return board;
}

Board move_up(Board board) {
    const int n = static_cast<int>(board.size());
    for (int column = 0; column < n; ++column) {
        Line line(n);
        for (int i = 0; i < n; ++i) {
            line[i] = board[i][column];
        }
        const Line merged = merge_line(line);
        for (int i = 0; i < n; ++i) {
            board[i][column] = merged[i];
        }
    }
    return board;
}

Board move_right(Board board) {
    const int n = static_cast<int>(board.size());
    for (int row = 0; row < n; ++row) {
        Line line(n);
        for (int i = 0; i < n; ++i) {
            line[i] = board[row][n - 1 - i];
        }
        const Line merged = merge_line(line);
        for (int i = 0; i < n; ++i) {
            board[row][n - 1 - i] = merged[i];
        }
    }
    return board;
}

Board move_down(Board board) {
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

Board play(const Board& board, const std::string& direction) {
    if (direction == "left") {
        return move_left(board);
    }
    if (direction == "up") {
        return move_up(board);
    }
    return direction == "right" ? move_right(board) : move_down(board);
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

void print_board(const Board& board) {
    for (const Line& row : board) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            std::cout << row[column] << (column + 1 < row.size() ? ' ' : '\n');
        }
    }
}

int main() {
    int cases = 0;
    std::cin >> cases;
    for (int number = 1; number <= cases; ++number) {
        int n = 0;
        std::string direction;
        std::cin >> n >> direction;
        std::cout << "Case #" << number << ":\n";
        print_board(play(read_board(n), direction));
    }
}
