// Cases as calls of a student's function. docs/functions.md gives the protocol.
#pragma once

#include "languages/program.hpp"
#include "reference/problems/problem.hpp"

namespace kit2048 {

// A line rule is called for each line of a board, from the wall outwards.
std::string calls_text(const Callee& callee, const Input& input);

// What one call gave.
struct CallResult {
    std::vector<Line> rows;
    bool is_returned;  // Or else it was left in an argument.
};

// Nothing if a cell is no integer.
std::optional<std::vector<CallResult>> call_results(std::string_view output);

// The boards. Nothing unless each result has the shape of what was given.
std::optional<std::vector<Answer>> answers_of_calls(const Callee& callee, const Input& input,
                                                    std::string_view output);

// As the student would write it: tilt([[2, 0], [2, 4]], WEST), say.
std::string call_in_words(const Callee& callee, const Board& cells, Direction direction);

// [2, 0] for a line rule, and otherwise [[2, 0], [2, 4]].
std::string in_brackets(const Callee& callee, const std::vector<Line>& rows);

const CalledFunction& function_for(const Callee& callee, Direction direction);

}  // namespace kit2048
