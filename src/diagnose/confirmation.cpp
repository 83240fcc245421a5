#include "diagnose/confirmation.hpp"

#include <algorithm>

#include "judge/run_tests.hpp"
#include "languages/project.hpp"

namespace kit2048 {

Contestant rebuilt_from(const std::vector<Source>& sources, const Contestant& contestant,
                        Sandbox& sandbox) {
    const Program& program = contestant.program;
    return {contestant.problem, sandbox,
            build_project(sandbox, *program.language, sources, program.asked,
                          contestant.problem.judge, program.callee),
            contestant.leniency};
}

std::vector<Test> scored_tests(const Problem& problem, Seed seed) {
    std::vector<Test> tests = make_suite(problem, seed);
    std::erase_if(tests, [](const Test& test) { return test.group == timing_group; });
    return tests;
}

std::vector<Test> tests_of_two_seeds(const Problem& problem, Seed seed) {
    std::vector<Test> tests = make_suite(problem, seed);
    for (const Test& test : scored_tests(problem, seed + 1)) {
        if (std::ranges::count(tests, test.input, &Test::input) == 0) {
            tests.push_back(test);
        }
    }
    return tests;
}

std::optional<Test> first_failed(const Contestant& contestant, const std::vector<Test>& tests,
                                 int jobs) {
    // In growing shares, so that a failure ends it soon.
    for (std::size_t first = 0, count = 12; first < tests.size(); first += count, count *= 4) {
        const auto share = std::span(tests).subspan(first, std::min(count, tests.size() - first));
        for (const Attempt& attempt :
             run_tests(contestant, {share.begin(), share.end()}, first == 0 ? 1 : jobs, [] {})) {
            if (attempt.failed() &&
                (attempt.test.group != timing_group || attempt.verdict != Verdict::time_limit)) {
                return attempt.test;
            }
        }
    }
    return std::nullopt;
}

}  // namespace kit2048
