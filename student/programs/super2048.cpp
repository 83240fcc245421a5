// Super 2048: play one move on each board, with one function for each direction.
// Read the problem with: kit2048 read super2048
#include <iostream>
#include <string>
#include <vector>

using Line = std::vector<int>;
using Board = std::vector<Line>;

// TODO: bring your merge_line from chapter 1.
Line merge_line(const Line& line) {
    return line;
}

// TODO: write all four. Each reads the lines from its wall, merges them and writes them back.

Board move_left(Board board) {
    return board;
}

Board move_up(Board board) {
    return board;
}

Board move_right(Board board) {
    return board;
}

Board move_down(Board board) {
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
