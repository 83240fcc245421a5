// How well inputs show the catalogued mistakes.
#pragma once

#include "generator/suite.hpp"
#include "reference/mistakes/mistake.hpp"

namespace kit2048 {

// How many of the tests a program with this bug fails. It stops counting at `enough`, and leaves
// out the timing group.
int count_catches(const Problem& problem, const Variant& variant, const std::vector<Test>& tests,
                  int enough);

// The share, from 0 to 1, of the tests' boards on which the bug gives a wrong answer. It leaves
// out those on which the variant is slow.
double share_of_boards(const Problem& problem, const Variant& variant,
                       const std::vector<Test>& tests);

}  // namespace kit2048
