#pragma once

#include "judge/subject.hpp"

namespace kit2048 {

// A student's program, built and ready for the inputs of a problem.
struct Contestant {
    const Problem& problem;
    Sandbox& sandbox;
    Program program;

    // Outputs are compared word by word.
    Attempt attempt(const Test& test) const;

    Subject subject() const;
};

}  // namespace kit2048
