#pragma once

#include "reference/problems/problem.hpp"

namespace kit2048 {

// A problem in plain sentences, made from its keys.
struct Statement {
    Sentence rules;
    Sentence task;
    Sentence input;
    Sentence output;
};

// What of the problem's own text goes into it, such as a direction's word, passes through `quote`.
Statement statement_of(const Problem& problem, const Reshape& quote);

}  // namespace kit2048
