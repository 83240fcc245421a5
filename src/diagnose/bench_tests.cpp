#include "diagnose/bench_tests.hpp"

#include <deque>

#include "generator/families.hpp"
#include "reference/solver/any_game.hpp"

namespace kit2048 {

BenchTest bench_test_of(const Contestant& contestant, const Test& test) {
    return {contestant.input_of(test.input),
            [&contestant, test](const BatchResult& run) {
                return contestant.answers_in(test.input, run) == test.answers;
            },
            steps_allowed_for(test.input)};
}

// Most need every one of their moves, since a board with many ways to its answer hides a bug.
std::vector<BenchTest> shallow_tests_for(const Contestant& contestant,
                                         const std::vector<Observation>& trials, int moves) {
    constexpr std::size_t count = 192;
    constexpr int most_draws = 10'000;
    const Problem& problem = contestant.problem;
    Random random(0);
    std::vector<BenchTest> tests;
    for (const Observation& trial : trials) {
        if (trial.failed()) {
            tests.push_back(bench_test_of(
                contestant,
                answered(problem, "", {{trial.item.board, trial.item.direction, moves}})));
        }
    }
    for (int i = 0; tests.size() < count && i < most_draws; ++i) {
        Recipe recipe = recipe_near(problem, 3 + i / 3 % 2, 3 + i / 6 % 2);
        recipe.moves = moves;
        recipe.max_tile = recipe.tiles(2 + i % 3).back();
        const Case item =
            make_case(random, find_family(i % 4 == 0 ? "small_tiles" : "uniform"), recipe);
        if (tests.size() % 3 == 2 || moves_needed(problem.game(), item.board, moves) == moves) {
            tests.push_back(bench_test_of(contestant, answered(problem, "", {item})));
        }
    }
    return tests;
}

std::vector<Observation> affordable(std::vector<Observation> trials, const Contestant& contestant,
                                    Workbench& workbench) {
    constexpr double most_nominal_seconds = 0.5;
    std::deque<BenchTest> tests;
    std::vector<BenchRun> runs;
    runs.reserve(trials.size());
    for (const Observation& trial : trials) {
        runs.push_back(
            {{},
             &tests.emplace_back(bench_test_of(contestant, {"", {trial.item}, {trial.expected}}))});
    }
    if (!workbench.is_built()) {
        return trials;
    }
    const auto is_endless = [&](const BenchResult& result, std::size_t index) {
        return result.is_lost || result.steps > tests[index].most_steps || result.rounds > 0;
    };
    if (is_endless(workbench.run({runs.front()}).front(), 0)) {
        return {};
    }
    const std::vector<BenchResult> results = workbench.run(runs);
    std::multimap<long, std::size_t> by_cost;
    for (std::size_t i = 1; i < trials.size(); ++i) {
        if (!is_endless(results[i], i)) {
            by_cost.emplace(results[i].steps, i);
        }
    }
    std::vector kept{trials.front()};
    double seconds = 0;
    for (const auto& [steps, index] : by_cost) {
        seconds += workbench.seconds_for(steps);
        if (seconds < most_nominal_seconds) {
            kept.push_back(trials[index]);
        }
    }
    return kept;
}

}  // namespace kit2048
