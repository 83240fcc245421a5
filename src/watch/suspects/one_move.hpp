// A program that makes one move, watched in detail from its start.
#pragma once

#include "judge/observation.hpp"
#include "watch/suspects/lead.hpp"

namespace kit2048 {

std::optional<Lead> lead_on_one_move(Recording& recording, const Observation& failure);

}  // namespace kit2048
