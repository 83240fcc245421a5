// Boards and lines, ready to be drawn in any medium.
#pragma once

#include "base/sentence.hpp"
#include "reference/rules.hpp"

namespace kit2048 {

struct Picture {
    Sentence label;
    std::vector<Line> rows;
    std::vector<int> marked{};  // Cells, counted row after row.

    bool is_marked(int row, int column) const;
};

Picture picture_of(const Sentence& label, const Board& board);

// With the cells marked in which it differs from `other`.
Picture marked_against(Picture picture, const Picture& other);

// The board, and then the board after each move.
std::vector<Picture> pictures_of_moves(Board board, const std::vector<Direction>& moves,
                                       const Rules& rules = {});

// The board, turned, pushed down, and turned back.
std::vector<Picture> pictures_of_turning(const Board& board, Direction direction);

}  // namespace kit2048
