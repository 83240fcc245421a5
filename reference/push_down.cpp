// In a file of its own, so that chapter 4's check can swap it for another.
#include "reference/exercises.hpp"

namespace kit2048 {

Board push_down(const Board& board) {
    const int n = board.size();
    Board pushed(n);
    for (int column = 0; column < n; ++column) {
        Line line(n);
        for (int i = 0; i < n; ++i) {
            line[i] = board.at(n - 1 - i, column);
        }
        const Line merged = merge_line(line);
        for (int i = 0; i < n; ++i) {
            pushed.at(n - 1 - i, column) = merged[i];
        }
    }
    return pushed;
}

}  // namespace kit2048
