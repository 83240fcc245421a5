// One function that is told where each cell lies.
#include "reference/exercises.hpp"

namespace kit2048 {

static Board slide(Board board, bool by_rows, bool backwards) {
    for (int index = 0; index < board.size(); ++index) {
        std::vector<int*> cells;
        Line line;
        for (int i = 0; i < board.size(); ++i) {
            const int place = backwards ? board.size() - 1 - i : i;
            cells.push_back(by_rows ? &board.at(index, place) : &board.at(place, index));
            line.push_back(*cells.back());
        }
        auto cell = cells.begin();
        for (const int tile : merge_line(line)) {
            **cell++ = tile;
        }
    }
    return board;
}

Board move_left(const Board& board) {
    return slide(board, true, false);
}

Board move_up(const Board& board) {
    return slide(board, false, false);
}

Board move_right(const Board& board) {
    return slide(board, true, true);
}

Board move_down(const Board& board) {
    return slide(board, false, true);
}

}  // namespace kit2048
