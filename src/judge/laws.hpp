// The laws, as a whole program or a function of the user's own keeps them.
#pragma once

#include "judge/subject.hpp"

namespace kit2048 {

// Those that suit the problem's rules, on the square boards among the observations. The laws of
// symmetry need more runs, so they are tried on the first few boards only. A law is left out if
// the answers that it needs cannot be had.
std::vector<LawResult> laws_of(const Subject& subject,
                               const std::vector<Observation>& observations);

}  // namespace kit2048
