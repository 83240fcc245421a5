#pragma once

#include "reference/problems/problem.hpp"

namespace kit2048 {

// A problem in plain sentences, with the limits of its table entry.
struct Statement {
    std::string rules;
    std::string task;
    std::string input;
    std::string output;
    Input sample;
};

Statement statement_of(const Problem& problem);

}  // namespace kit2048
