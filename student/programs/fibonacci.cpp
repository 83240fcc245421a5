// Fibonacci tiles: play the given moves on each board, and print the score and the board.
// Read the problem with: kit2048 read fibonacci
#include <iostream>
#include <vector>

using Line = std::vector<int>;
using Board = std::vector<Line>;

// TODO: bring your rectangle program, and change which tiles merge and what they become.
Board play(Board board, const std::vector<char>& moves, int& score) {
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
