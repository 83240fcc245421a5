// Whether a changed program is accepted: by the whole suite, and by a second seed's.
#pragma once

#include "judge/program.hpp"

namespace kit2048 {

// The same contestant, built from these sources in that sandbox.
Contestant rebuilt_from(const std::vector<Source>& sources, const Contestant& contestant,
                        Sandbox& sandbox);

// The suite, without its timing group.
std::vector<Test> scored_tests(const Problem& problem, Seed seed);

// The kit's own tests for the options' seed, and then the others of the next seed.
std::vector<Test> tests_of_two_seeds(const Problem& problem, Seed seed);

// The first of them that it fails, if any. A time-out on a board made to be slow is no failure.
std::optional<Test> first_failed(const Contestant& contestant, const std::vector<Test>& tests,
                                 int jobs);

}  // namespace kit2048
