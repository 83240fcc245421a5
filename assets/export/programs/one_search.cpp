#include "move.hpp"

int largest_tile(const Board& board) {
    int largest = 0;
    for (const Line& row : board) {
        for (const int tile : row) {
            largest = std::max(largest, tile);
        }
    }
    return largest;
}

// A judge sets the time limit by this program, so it prunes no better than a contestant's would.
void improve(int& best, const Board& board, int moves_left) {
    const int largest = largest_tile(board);
    best = std::max(best, largest);
    const int bound = largest << moves_left;
    if (moves_left == 0 || bound <= best) {
        return;
    }
    const int directions = moves_left == 1 ? 2 : 4;  // Opposite moves make the same tiles.
    for (int direction = 0; direction < directions; ++direction) {
        const Board next = moved(board, static_cast<Direction>(direction));
        if (next != board) {
            improve(best, next, moves_left - 1);
        }
    }
}

int main() {
    int n = 0;
    std::cin >> n;
    int best = 0;
    improve(best, read_board(n), moves);
    std::cout << best << '\n';
}
