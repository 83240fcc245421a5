// A board seen as lines that start at the wall which the tiles move towards.
#pragma once

#include "reference/board.hpp"

namespace kit2048 {

// How many lines a move that way has: the rows, or the columns.
int line_count(const Board& board, Direction direction);

// Row or column `index`, read from the wall outwards.
Line line_from_wall(const Board& board, Direction direction, int index);

// Writes `line` where line_from_wall reads it.
void set_line_from_wall(Board& board, Direction direction, int index, const Line& line);

// The line without its gaps.
Line tiles_of(const Line& line);

using LineRule = std::function<Line(const Line&)>;

// The move that applies `rule` to every line, and fills what the rule leaves short with gaps.
Move move_by(const LineRule& rule);

}  // namespace kit2048
