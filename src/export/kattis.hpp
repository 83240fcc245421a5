#pragma once

#include "generator/random.hpp"
#include "reference/problems/problem.hpp"
#include "system/archive.hpp"

namespace kit2048 {

// A problem package in the legacy ICPC/Kattis format: the statement, the suite of this seed, a
// validator, the textbook solution, and a wrong one for each catalogued mistake that can show.
std::vector<PackedFile> kattis_package(const Problem& problem, Seed seed);

}  // namespace kit2048
