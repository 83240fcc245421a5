// SW Expert Academy 6109: play one move on each board.
// Read the problem with: kit2048 read swea6109
#include <iostream>
#include <string>
#include <vector>

using Line = std::vector<int>;
using Board = std::vector<Line>;

// TODO: write the move from memory, as you would in a test.
Board rotate_and_push(const Board& board, const std::string& direction) {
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
