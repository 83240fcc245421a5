// 2048 (Easy): print the largest tile that at most five moves can make.
// Read the problem with: kit2048 read boj12100
#include <iostream>
#include <vector>

using Line = std::vector<int>;
using Board = std::vector<Line>;

// TODO: bring the move from your super2048 program, and try every sequence.
int best_depth_first(const Board& board, int moves) {
    return 0;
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

int main() {
    int n = 0;
    std::cin >> n;
    std::cout << best_depth_first(read_board(n), 5) << '\n';
}
