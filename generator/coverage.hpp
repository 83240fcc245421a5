// What a board demands of a search. A step is required when every winning sequence has it, so a
// search that cannot take that step gives a wrong answer on the board, whatever its bug is.
#pragma once

#include <set>

#include "reference/board.hpp"

namespace kit2048 {

bool needs_every_move(const Board& board, int moves);

// The answer needs every move, and just two sequences reach it: the last merge always works from
// both sides.
bool is_sharp(const Board& board, int moves);

// In words, such as "move 2 is up", "moves 3 and 4 are left, left", "the last move is vertical",
// "move 1 merges nothing" or "up changes nothing at first, and move 1 is left". Empty unless the
// answer needs every move.
std::set<std::string> required_steps(const Board& board, int moves);

// The steps that a suite for this many moves must require. Beyond five moves, two moves running
// along one axis are welcome but not demanded.
std::set<std::string> steps_to_cover(int moves);

enum class Place { interior, edge, corner };

Place place_of(const Board& board, int row, int column);

// Where the answer stands after each of the shortest wins, with the number of moves that they take.
std::set<std::pair<int, Place>> answer_places(const Board& board, int moves);

}  // namespace kit2048
