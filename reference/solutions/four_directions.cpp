// Chapter 2: one function for each direction. Only the order of the cells differs.
#include "reference/exercises.hpp"

namespace kit2048 {

Board move_left(const Board& board) {
    const int n = board.size();
    Board moved(n);
    for (int row = 0; row < n; ++row) {
        Line line(n);
        for (int i = 0; i < n; ++i) {
            line[i] = board.at(row, i);
        }
        const Line merged = merge_line(line);
        for (int i = 0; i < n; ++i) {
            moved.at(row, i) = merged[i];
        }
    }
    return moved;
}

Board move_up(const Board& board) {
    const int n = board.size();
    Board moved(n);
    for (int column = 0; column < n; ++column) {
        Line line(n);
        for (int i = 0; i < n; ++i) {
            line[i] = board.at(i, column);
        }
        const Line merged = merge_line(line);
        for (int i = 0; i < n; ++i) {
            moved.at(i, column) = merged[i];
        }
    }
    return moved;
}

Board move_right(const Board& board) {
    const int n = board.size();
    Board moved(n);
    for (int row = 0; row < n; ++row) {
        Line line(n);
        for (int i = 0; i < n; ++i) {
            line[i] = board.at(row, n - 1 - i);
        }
        const Line merged = merge_line(line);
        for (int i = 0; i < n; ++i) {
            moved.at(row, n - 1 - i) = merged[i];
        }
    }
    return moved;
}

Board move_down(const Board& board) {
    const int n = board.size();
    Board moved(n);
    for (int column = 0; column < n; ++column) {
        Line line(n);
        for (int i = 0; i < n; ++i) {
            line[i] = board.at(n - 1 - i, column);
        }
        const Line merged = merge_line(line);
        for (int i = 0; i < n; ++i) {
            moved.at(n - 1 - i, column) = merged[i];
        }
    }
    return moved;
}

}  // namespace kit2048
