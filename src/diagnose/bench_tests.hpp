// A whole program's tests, as a bench runs them.
#pragma once

#include "diagnose/repair/workbench.hpp"
#include "judge/program.hpp"

namespace kit2048 {

BenchTest bench_test_of(const Contestant& contestant, const Test& test);

// For a search of fewer moves than the problem's. The boards of failed trials come first.
std::vector<BenchTest> shallow_tests_for(const Contestant& contestant,
                                         const std::vector<Observation>& trials, int moves);

// A watched run costs many times what a bench's does, so only the cheaper trials are watched. The
// first stays first. None if it does not end.
std::vector<Observation> affordable(std::vector<Observation> trials, const Contestant& contestant,
                                    Workbench& workbench);

}  // namespace kit2048
