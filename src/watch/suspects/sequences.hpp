// Programs in which one call plays a whole sequence, with no function for a single move. Only a
// closer look shows the boards in between.
#pragma once

#include "judge/observation.hpp"
#include "watch/suspects/wrong_steps.hpp"

namespace kit2048 {

// Whether each of these steps ends on a board that some few moves make of the input.
bool are_all_reachable(const std::vector<Step>& steps, Recording& recording);

// Whether, seen line by line, the step is one correct move after another.
bool is_several_moves(const Step& step, Study& study);

// Whether all the boards that were seen are correct, though few are one move from another.
bool shows_only_ends(Study& study);

// For such a program: whether it holds the answer, and misses it.
std::optional<Lead> lead_on_ends(Study& study, const Observation& failure);

// The move at which such a call leaves the boards that the game allows.
WrongSteps wrong_move_in_sequence(Study& study);

// The variable that holds the most boards which moves make of the rich one. Null if none does.
const Variable* playing_board(const Study& study);

// With no call for a sequence either: the move after which a board that the game does not allow is
// overwritten with the input, for the next sequence. Only in a run that is in detail.
WrongSteps wrong_end_of_sequence(Study& study);

}  // namespace kit2048
