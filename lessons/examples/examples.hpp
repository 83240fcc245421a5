// Code that the chapters show, or draw the results of.
#pragma once

#include "reference/board.hpp"

namespace kit2048::examples {

Line slide(const Line& line);
Line left_column(const Board& board);
Board mirrored(const Board& board);
bool never_adds_tiles(const Move& move, const Board& board, Direction direction);
std::vector<std::string> every_coin_toss(int tosses);
int best_by_restoring(Board& board, int moves);

// These three are wrong on purpose.
Board turn_in_place(Board board);
Board move_right(const Board& board);
Line walk_far_end_first(Line line);

}  // namespace kit2048::examples
