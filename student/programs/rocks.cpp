// Rocks: print the largest tile that at most three moves can make.
// Read the problem with: kit2048 read rocks
#include <iostream>
#include <vector>

using Line = std::vector<int>;
using Board = std::vector<Line>;

// TODO: bring your boj12100 program. Make it work on a rectangle, and stop the tiles at each rock.
int best_depth_first(const Board& board, int moves) {
    return 0;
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

int main() {
    int rows = 0;
    int columns = 0;
    std::cin >> rows >> columns;
    std::cout << best_depth_first(read_board(rows, columns), 3) << '\n';
}
