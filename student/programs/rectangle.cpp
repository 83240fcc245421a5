// A game on a rectangle: play the given moves, and print the score and the board.
// Read the problem with: kit2048 read rectangle
#include <iostream>
#include <vector>

using Line = std::vector<int>;
using Board = std::vector<Line>;

// TODO: bring the move from your refactored super2048 program, and make it work on a rectangle.
// Then play the moves in order, and add up what their merges score.
Board play(Board board, const std::vector<char>& moves, int& score) {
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
