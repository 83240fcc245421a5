// A move, or a turn or merge inside it, makes a wrong board.
#pragma once

#include "diagnose/watch/wrong_steps.hpp"
#include "judge/observation.hpp"

namespace kit2048 {

// The clearest of the steps, narrowed. If they are wrong only for stale flags or shared rows, the
// cause is state.
Lead lead_from(const WrongSteps& wrong, Study& study);

// Each move is correct in itself, but two of the four are the same one.
std::optional<Lead> repeated_direction(Study& study);

// For a program that makes one move, watched in detail from its start.
std::optional<Lead> lead_on_one_move(Recording& recording, const Observation& failure);

}  // namespace kit2048
