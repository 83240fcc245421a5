// A single try at 2048, from Codetree: play one move on a board of 4 by 4.
// Read the problem with: kit2048 read codetree2048
#include <iostream>
#include <vector>

using Line = std::vector<int>;
using Board = std::vector<Line>;

// TODO: write the move from memory, as you would in a test.
Board rotate_and_push(const Board& board, char direction) {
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

void print_board(const Board& board) {
    for (const Line& row : board) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            std::cout << row[column] << (column + 1 < row.size() ? ' ' : '\n');
        }
    }
}

int main() {
    const Board board = read_board(4);
    char direction = 0;
    std::cin >> direction;
    print_board(rotate_and_push(board, direction));
}
