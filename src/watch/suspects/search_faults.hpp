// The moves are correct, so the fault is in which are played, or in what is taken from them.
#pragma once

#include "judge/observation.hpp"
#include "watch/suspects/lead.hpp"

namespace kit2048 {

// `failure` is the case of run 1, in which the program held the answer on the pictured board.
Lead scoring_lead(const Study& study, const Observation& failure, const Descendant& holder,
                  Picture picture, bool is_given);

// `failure` is the case of run 1.
std::optional<Lead> search_or_scoring(Study& study, const Observation& failure);

// No wrong step was seen, but the answers name a mistake, and the trace shows whose job that is.
std::optional<Lead> lead_by_name(const Study& study, const Observation& failure);

}  // namespace kit2048
