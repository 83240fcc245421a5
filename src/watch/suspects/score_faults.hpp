// A wrong score that is seen as it is taken, and need not be inferred from the boards.
#pragma once

#include "watch/suspects/lead.hpp"

namespace kit2048 {

// A function that finds the largest tile of some boards, and returns a smaller one for others.
std::optional<Lead> short_score(const Study& study);

// Where the one variable that keeps a score lost the answer in run 1, if it ever held it.
std::vector<Location> overwriters(const Study& study, int answer);

}  // namespace kit2048
