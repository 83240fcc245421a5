// 2048 (Hard): print the largest tile that at most ten moves can make, in time.
// Read the problem with: kit2048 read boj12094
#include <iostream>
#include <vector>

using Line = std::vector<int>;
using Board = std::vector<Line>;

// TODO: bring your boj12100 program. Then skip the moves that change nothing, and leave the
// branches that cannot beat the best tile so far.
int best_pruned(const Board& board, int moves) {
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
    std::cout << best_pruned(read_board(n), 10) << '\n';
}
