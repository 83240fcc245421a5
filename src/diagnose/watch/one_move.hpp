// A program that makes one move, watched in detail from its start.
#pragma once

#include "diagnose/watch/lead.hpp"
#include "judge/observation.hpp"

namespace kit2048 {

std::optional<Lead> lead_on_one_move(Recording& recording, const Observation& failure);

}  // namespace kit2048
