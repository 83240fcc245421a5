#include "diagnose/failed_call.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "diagnose/faults.hpp"
#include "judge/calls.hpp"

namespace kit2048 {
namespace {

constexpr std::size_t most_calls_shown = 12;

struct ExpectedCall {
    Board given;
    Direction direction;
    std::vector<Line> correct;
};

std::vector<ExpectedCall> calls_in(const Callee& callee, const Test& test) {
    std::vector<ExpectedCall> calls;
    for (std::size_t i = 0; i < test.input.size(); ++i) {
        const auto& [board, direction, moves, later] = test.input[i];
        const Board correct = board_of(test.answers[i], board.rows(), board.columns());
        for (int index = 0; index < line_count(board, direction) && callee.is_line_rule();
             ++index) {
            calls.push_back({{line_from_wall(board, direction, index)},
                             direction,
                             {line_from_wall(correct, direction, index)}});
        }
        if (!callee.is_line_rule()) {
            calls.push_back({board, direction, rows_of(correct)});
        }
    }
    return calls;
}

bool is_right(const Callee& callee, std::vector<Line> rows, const ExpectedCall& call) {
    if (callee.is_line_rule() && rows.size() == 1 && rows[0].size() < call.correct[0].size()) {
        rows[0].resize(call.correct[0].size());
    }
    return rows == call.correct;
}

}  // namespace

Counterexample as_calls(Counterexample example, const Contestant& contestant,
                        const Attempt& attempt) {
    const Callee& callee = contestant.program.callee.value();
    std::vector<ExpectedCall> calls = calls_in(callee, attempt.test);
    const auto results = call_results(attempt.outcome.out).value_or(std::vector<CallResult>());
    std::size_t wrong = 0;
    while (wrong < std::min(calls.size(), results.size()) &&
           is_right(callee, results[wrong].rows, calls[wrong])) {
        ++wrong;
    }
    example.expected.clear();
    example.actual = results.empty() ? replace_all(replace_all(example.actual, "returned\n", ""),
                                                   "in_place\n", "")
                                     : "";
    if (wrong < std::min(calls.size(), results.size())) {
        calls.resize(wrong + 1);
        example.expected = in_brackets(callee, calls.back().correct) + '\n';
        example.actual = excerpt(in_brackets(callee, results[wrong].rows), 2000) + '\n';
        if (callee.is_line_rule() && results[wrong].rows.size() == 1) {
            static_cast<Drawing&>(example) =
                line_form.draw(contestant.problem,
                               {line_case(calls.back().given.cells()), calls.back().correct[0],
                                results[wrong].rows[0]},
                               {});
        }
    }
    example.input.clear();
    for (const ExpectedCall& call :
         std::span(calls).last(std::min(calls.size(), most_calls_shown))) {
        if (!tiles_of(call.given.cells()).empty() || &call == &calls.back()) {
            example.input += call_in_words(callee, call.given, call.direction) + '\n';
        }
    }
    return example;
}

Fault fault_of_call(const Callee& callee, const Case& item) {
    const CalledFunction& function = function_for(callee, item.direction);
    Fault fault{
        .locations = {{function.file, function.line, function.name,
                       say("the kit called this, and its result was wrong"), "", Proof::seen}},
        .effect = say("The bug is in this function, or in one that it calls.")};
    fault.headline = headline_of(fault, say("the result is wrong"));
    return fault;
}

}  // namespace kit2048
