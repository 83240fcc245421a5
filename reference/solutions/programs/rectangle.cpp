// A game on a rectangle, by turning the board and pushing down.
#include <iostream>
#include <map>
#include <vector>

using Line = std::vector<int>;
using Board = std::vector<Line>;

Line merge_line(const Line& line, int& score) {
    Line stack;
    stack.reserve(line.size());
    bool top_is_merged = false;  // Only the top can merge next, so only its flag matters.
    for (const int tile : line) {
        if (tile == 0) {
            continue;
        }
        if (!stack.empty() && stack.back() == tile && !top_is_merged) {
            stack.back() *= 2;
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
    const int rows = static_cast<int>(board.size());
    const int columns = static_cast<int>(board[0].size());
    for (int column = 0; column < columns; ++column) {
        Line line(rows);
        for (int i = 0; i < rows; ++i) {
            line[i] = board[rows - 1 - i][column];
        }
        const Line merged = merge_line(line, score);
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

Board read_board(int rows, int columns) {
    Board board(rows, Line(columns));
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
    int rows = 0;
    int columns = 0;
    std::cin >> rows >> columns;
    const Board given = read_board(rows, columns);
    int score = 0;
    const Board board = play(given, read_moves(), score);
    std::cout << score << '\n';
    print_board(board);
}
