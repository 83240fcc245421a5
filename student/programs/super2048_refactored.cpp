// Super 2048 again: turn the board, push down and turn it back, so tiles move in one place.
// Read the problem with: kit2048 read super2048
#include <iostream>
#include <string>
#include <vector>

using Line = std::vector<int>;
using Board = std::vector<Line>;

// TODO: bring your move down, and your merge_line, from your super2048 program.
Board push_down(Board board) {
    return board;
}

// TODO: bring your quarter turn from chapter 3.
Board rotate_clockwise(const Board& board) {
    return board;
}

// TODO: turn the wall to the bottom, push down, and complete the circle.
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
        std::cout << "Case #" << number << ":\n";
        print_board(rotate_and_push(read_board(n), direction));
    }
}
