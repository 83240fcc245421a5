// The parts that families of boards are made of.
#pragma once

#include "generator/random.hpp"
#include "reference/board.hpp"

namespace kit2048 {

// Each cell holds a tile with the chance `percent`, and each value up to `max_tile` is as likely.
Board random_board(Random& random, int size, int percent, int max_tile);
Board random_board(Random& random, int rows, int columns, int percent, const Line& tiles);

// The sort of small board on which the order of the moves matters most.
Board crowded_board(Random& random, int size);

Board filled_board(int size, int tile);
Board filled_board(int rows, int columns, int tile);

// `board` with empty rows and columns put in at random, which changes no search's answer.
Board spread_out(Random& random, const Board& board, int size);
Board spread_out(Random& random, const Board& board, int rows, int columns);

// A board of `size` whose top row starts with `line`.
Board board_with_line(const Line& line, int size);

// Its answer in ten moves is the sum of its tiles, so the 2s must merge in every move. That forces
// six moves along the rows, which leave the largest tile as it was, and then four doublings.
Board slow_fuse_board();

// Of size 4, 5 or 6. Two 512s merge, and nothing else ever does. The gap can only go round the rim,
// so the answer stays inside.
Board walled_in_merge(int size);

// Likewise, but the answer is on the rim.
Board merge_on_the_rim();

// All lines of that length over those cells.
std::vector<Line> every_line(int length, const Line& cells);

}  // namespace kit2048
