// The programs of a problem package, made from those in programs/. Each is one file of plain C++17,
// which is what a judge's g++ builds when it is given no flags.
#pragma once

#include "generator/suite.hpp"
#include "system/archive.hpp"

namespace kit2048 {

// A validator, an accepted program, and wrong ones that are named after their mistakes.
std::vector<PackedFile> package_programs(const Problem& problem, const std::vector<Test>& suite);

}  // namespace kit2048
