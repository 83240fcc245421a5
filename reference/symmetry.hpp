// The eight ways to lay a board down: four turns, of the board or of its mirror image.
#pragma once

#include "reference/board.hpp"

namespace kit2048 {

inline constexpr int orientation_count = 8;

// Left and right change places.
Board mirrored(const Board& board);
Direction mirrored(Direction direction);

// 0 to 3 are that many clockwise turns; 4 to 7 mirror first.
Board oriented(Board board, int orientation);
Direction oriented(Direction direction, int orientation);

// The clockwise turns, 0 to 3, that make `from` point to `to`.
int turns_between(Direction from, Direction to);

bool is_horizontal(Direction direction);

}  // namespace kit2048
