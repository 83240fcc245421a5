#pragma once

#include "reference/problems/problem.hpp"

namespace kit2048 {

// Anything that answers cases, correctly or not.
using Solution = std::function<Answer(const Case&)>;

// Of the usual game: the board after one move, or the largest tile of a search.
Answer right_answer(const Case& item);

// The same, but it makes every move with `move`, and searches with textbook pruning.
Solution solution_by(const Move& move);

// What the problem's keys make of the case. A problem with a solution of its own may differ.
Answer answer_by_rules(const Problem& problem, const Case& item);

// One for each case. May throw SolutionFailed.
std::vector<Answer> correct_answers(const Problem& problem, const Input& input);

// What the problem asks about the end of a sequence of moves.
Answer answer_for(const Problem& problem, const Played& end);

// How many numbers answer the case.
int answer_length(const Problem& problem, const Case& item);

// The board, the largest tile or the score in an answer of that length. Empty if it is not asked.
Answer part_of(const Problem& problem, const Case& item, const Answer& answer, Datum datum);

}  // namespace kit2048
