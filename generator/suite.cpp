#include "generator/suite.hpp"

#include <algorithm>
#include <set>

#include "generator/draft.hpp"
#include "reference/problems/answer.hpp"
#include "reference/problems/write.hpp"

namespace kit2048 {
namespace {

std::size_t cell_count(const Input& input) {
    std::size_t cells = 0;
    for (const Case& item : input) {
        cells += item.board.cells().size();
    }
    return cells;
}

// The forms that the judges set have suites of their own, with boards that took long to find.
void add_tests(Draft& draft) {
    const Problem& problem = draft.problem;
    const bool is_usual = problem.game() == Game() && !problem.columns && !problem.solution &&
                          problem.largest_tile >= largest_input_tile;
    const bool is_one_move = is_usual && !problem.search && !problem.asks(Datum::largest);
    if (is_usual && (problem.search == 5 || problem.search == 10) && problem.rows == Range{1, 20} &&
        problem.largest_tile == largest_input_tile && !problem.cases) {
        add_searches(draft);
    } else if (is_one_move && problem.rows == Range{4, 4} &&
               (!problem.cases || problem.cases >= 20)) {
        add_fixed_size_moves(draft);
    } else if (is_one_move && problem.rows.min == 1 && Range{4, 20}.contains(problem.rows.max) &&
               Range{20, 100}.contains(problem.most_cases())) {
        add_many_moves(draft);
    } else {
        add_any_game(draft);
    }
}

}  // namespace

void Draft::add(std::string_view group, const Input& cases) {
    for (std::size_t i = 0; i < cases.size(); ++i) {
        if (i % problem.most_cases() == 0) {
            tests.push_back({std::string(group), {}, {}});
        }
        tests.back().input.push_back(cases[i]);
        tests.back().answers.push_back(answer_by_rules(problem, cases[i]));
    }
}

std::vector<Test> make_suite(const Problem& problem, Seed seed) {
    Draft draft{problem, Random(seed)};
    add_tests(draft);
    std::vector<Test> suite;
    std::set<Input> seen;
    for (const Test& test : draft.tests) {
        if (seen.insert(test.input).second) {
            suite.push_back(problem.solution ? answered(problem, test.group, test.input) : test);
        }
    }
    std::ranges::stable_sort(suite, {}, [](const Test& test) {
        return std::pair(test.group == timing_group, cell_count(test.input));
    });
    return suite;
}

std::string expected_output(const Problem& problem, const Test& test) {
    return output_text(problem, test.input, test.answers);
}

Test answered(const Problem& problem, const std::string& group, const Input& input) {
    return {group, input, correct_answers(problem, input)};
}

}  // namespace kit2048
