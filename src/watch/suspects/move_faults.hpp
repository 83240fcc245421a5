// A move, or a turn or merge inside it, makes a wrong board.
#pragma once

#include "watch/suspects/wrong_steps.hpp"

namespace kit2048 {

// The one catalogued mistake that makes every one of these wrong boards. Null if there is none.
const Mistake* mistake_in(const WrongSteps& wrong, Boards& boards);

// The clearest of the steps, narrowed. If they are wrong only for stale flags or shared rows, the
// cause is state.
Lead lead_from(const WrongSteps& wrong, Study& study);

// Each move is correct in itself, but two of the four are the same one.
std::optional<Lead> repeated_direction(Study& study);

// Watched line by line, it changes the given board, and never into a move of it.
std::optional<Lead> never_a_move(Study& study);

}  // namespace kit2048
