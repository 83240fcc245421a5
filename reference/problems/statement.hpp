#pragma once

#include "base/sentence.hpp"
#include "reference/problems/problem.hpp"

namespace kit2048 {

// A problem in plain sentences, with the limits of its table entry.
struct StatementSentences {
    Sentence rules;
    Sentence task;
    Sentence input;
    Sentence output;
    Input sample;
};

StatementSentences statement_sentences(const Problem& problem);

// The same, in words.
struct Statement {
    std::string rules;
    std::string task;
    std::string input;
    std::string output;
    Input sample;
};

Statement statement_of(const Problem& problem);

}  // namespace kit2048
