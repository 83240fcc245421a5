#include "generator/suite.hpp"

#include <algorithm>
#include <set>

#include "generator/draft.hpp"
#include "reference/problems/answer.hpp"

namespace kit2048 {
namespace {

std::size_t cell_count(const Input& input) {
    std::size_t cells = 0;
    for (const Case& item : input) {
        cells += item.board.cells().size();
    }
    return cells;
}

}  // namespace

void Draft::add(std::string_view group, const Input& cases) {
    for (std::size_t i = 0; i < cases.size(); ++i) {
        if (i % problem.max_cases == 0) {
            tests.push_back(answered(std::string(group), {}));
        }
        tests.back().input.push_back(cases[i]);
        tests.back().answers.push_back(right_answer(cases[i]));
    }
}

std::vector<Test> make_suite(const Problem& problem, Seed seed) {
    Draft draft{problem, Random(seed)};
    switch (problem.layout) {
        case Layout::one_search:
            add_searches(draft);
            break;
        case Layout::many_moves:
            add_many_moves(draft);
            break;
        case Layout::one_move:
            add_fixed_size_moves(draft);
            break;
    }
    std::vector<Test> suite;
    std::set<Input> seen;
    for (const Test& test : draft.tests) {
        if (seen.insert(test.input).second) {
            suite.push_back(test);
        }
    }
    std::ranges::stable_sort(suite, {}, [](const Test& test) {
        return std::pair(test.group == timing_group, cell_count(test.input));
    });
    return suite;
}

std::string expected_output(const Problem& problem, const Test& test) {
    auto answer = test.answers.begin();
    return output_of(problem, test.input, [&](const Case&) { return *answer++; });
}

Test answered(const std::string& group, const Input& input) {
    Test test{group, input, {}};
    std::ranges::transform(input, std::back_inserter(test.answers), right_answer);
    return test;
}

}  // namespace kit2048
