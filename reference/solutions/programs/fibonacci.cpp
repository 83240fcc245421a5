// Fibonacci tiles, by turning the board and pushing down.
#include <algorithm>
#include <iostream>
#include <map>
#include <vector>

using Line = std::vector<int>;
using Board = std::vector<Line>;

// A Fibonacci number is at most twice the one before it, and more than twice any earlier one.
bool can_merge(int first, int second) {
    const int smaller = std::min(first, second);
    const int larger = std::max(first, second);
    return larger == 1 || (smaller < larger && larger <= 2 * smaller);
}

Line merge_line(const Line& line, int& score) {
    Line stack;
    stack.reserve(line.size());
    bool top_is_merged = false;  // Only the top can merge next, so only its flag matters.
    for (const int tile : line) {
        if (tile == 0) {
            continue;
        }
        if (!stack.empty() && can_merge(stack.back(), tile) && !top_is_merged) {
            stack.back() += tile;
            score += stack.back();
            top_is_merged = true;
        } else {
            stack.push_back(tile);
            top_is_merged = false;
        }
    }
    stack.resize(line.size(), 0);
    return stack;
}

Board push_down(Board board, int& score) {
    const int n = static_cast<int>(board.size());
    for (int column = 0; column < n; ++column) {
        Line line(n);
        for (int i = 0; i < n; ++i) {
            line[i] = board[n - 1 - i][column];
        }
        const Line merged = merge_line(line, score);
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

Board rotate_and_push(const Board& board, char direction, int& score) {
    static const std::map<char, int> turns_to_bottom{{'D', 0}, {'R', 1}, {'U', 2}, {'L', 3}};
    const int turns = turns_to_bottom.at(direction);
    return after_turns(push_down(after_turns(board, turns), score), 4 - turns);
}

Board play(Board board, const std::vector<char>& moves, int& score) {
    for (const char direction : moves) {
        board = rotate_and_push(board, direction, score);
    }
    return board;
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

std::vector<char> read_moves() {
    int count = 0;
    std::cin >> count;
    std::vector<char> moves(count);
    for (char& direction : moves) {
        std::cin >> direction;
    }
    return moves;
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
        const Board given = read_board(4);
        int score = 0;
        const Board board = play(given, read_moves(), score);
        std::cout << '#' << number << ' ' << score << '\n';
        print_board(board);
    }
}
