// SW Expert Academy 6109, by turning the board and pushing down.
#include <iostream>
#include <map>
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

Board after_turns(Board board, int turns) {
    for (int turn = 0; turn < turns; ++turn) {
        board = rotate_clockwise(board);
    }
    return board;
}

Board rotate_and_push(const Board& board, const std::string& direction) {
    static const std::map<std::string, int> turns_to_bottom{
        {"down", 0}, {"right", 1}, {"up", 2}, {"left", 3}};
    const int turns = turns_to_bottom.at(direction);
    return after_turns(push_down(after_turns(board, turns)), 4 - turns);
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
        std::cout << '#' << number << '\n';
        print_board(rotate_and_push(read_board(n), direction));
    }
}
