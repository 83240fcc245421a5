// One run of a whole program, compared with the right output.
#pragma once

#include "diagnose/result.hpp"
#include "generator/suite.hpp"
#include "judge/observation.hpp"
#include "languages/language.hpp"

namespace kit2048 {

struct Attempt {
    Test test;
    Verdict verdict;
    Outcome outcome;  // With only the start and the end of a long output.

    bool failed() const { return verdict != Verdict::accepted; }
};

// A student's program, built and ready for the inputs of a problem.
struct Contestant {
    const Problem& problem;
    const Source& source;
    const Language& language;
    Sandbox& sandbox;
    Program program;

    // In a fresh process. Outputs are compared word by word.
    Attempt attempt(const Test& test) const;
};

// One for each case. None if it failed among several cases, and the output does not show in which.
std::vector<Observation> observations_of(const Problem& problem, const Attempt& attempt);

}  // namespace kit2048
