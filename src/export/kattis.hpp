#pragma once

#include "generator/random.hpp"
#include "reference/problems/problem.hpp"
#include "system/archive.hpp"

namespace kit2048 {

// A problem package in the legacy ICPC/Kattis format: the statement, the suite of this seed, a
// validator, the textbook solution, and wrong ones.
std::vector<PackedFile> kattis_package(const Problem& problem, Seed seed, int memory_mb);

}  // namespace kit2048
