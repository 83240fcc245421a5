// Boards and lines, ready to be drawn in any medium.
#pragma once

#include "reference/board.hpp"

namespace kit2048 {

struct Picture {
    std::string label;
    std::vector<Line> rows;
    std::vector<int> marked{};  // Cells, counted row after row.

    bool is_marked(int row, int column) const;
};

Picture picture_of(const std::string& label, const Board& board);

// With the cells marked in which it differs from `other`.
Picture marked_against(Picture picture, const Picture& other);

// The board, and then the board after each move.
std::vector<Picture> pictures_of_moves(Board board, const std::vector<Direction>& moves);

// The board, turned, pushed down, and turned back.
std::vector<Picture> pictures_of_turning(const Board& board, Direction direction);

// Lines go one under another, and boards side by side as far as 80 columns allow. A gap is a dot,
// and a marked cell stands in brackets, in red too if `colour`.
std::string draw_as_text(const std::vector<Picture>& pictures, bool colour);

}  // namespace kit2048
