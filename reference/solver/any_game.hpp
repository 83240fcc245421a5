// The search for any rules. It hands the usual game to the tuned solver.
#pragma once

#include "reference/rules.hpp"

namespace kit2048 {

// The best score within `moves` moves if the game has a score, and otherwise the largest tile.
long long best_in(const Game& game, const Board& board, int moves);

// How many moves it takes to reach best_in's answer.
int moves_needed(const Game& game, const Board& board, int moves);

// A sequence of that many moves that reaches it.
std::vector<Direction> shortest_win(const Game& game, const Board& board, int moves);

bool suits_tuned_solver(const Game& game);

// About how many cells a search looks at, at worst. A small board has few positions to come to.
double search_work(int cells, int moves);

}  // namespace kit2048
