// The tuned search. It is exact, and far faster than textbook pruning.
#pragma once

#include "reference/board.hpp"

namespace kit2048 {

enum class Instructions { portable, fastest };

// The largest tile within `moves` moves. Takes boards up to 32×32 whose tiles are powers of two
// that sum to less than 2^31, and throws std::invalid_argument for others.
int best_within(const Board& board, int moves, Instructions instructions = Instructions::fastest);

// A shortest sequence of at most `moves` moves that reaches best_within's answer.
std::vector<Direction> shortest_win(const Board& board, int moves);

}  // namespace kit2048
