#pragma once

#include "base/sentence.hpp"
#include "reference/problems/problem.hpp"

namespace kit2048 {

// The first place where `in` departs from the judge's format or limits, by so much as a space,
// as "line 2, column 5: cause". Nothing for a valid input.
std::optional<Sentence> violation_in(const Problem& problem, std::istream& in);

}  // namespace kit2048
