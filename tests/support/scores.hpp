#pragma once

#include <set>

#include "generator/faults.hpp"
#include "generator/guesses.hpp"
#include "judge/score.hpp"
#include "support/test.hpp"

namespace kit2048 {

// What a program that answers as `variant` does would get. It leaves out the rest of a lost group.
inline double score_of(const Variant& variant, const std::vector<Test>& suite) {
    std::vector<Test> scored;
    std::vector<Attempt> attempts;
    std::set<std::string> lost;
    for (const Test& test : suite) {
        if (test.group == timing_group || lost.contains(test.group)) {
            continue;
        }
        const bool passes = std::ranges::equal(test.input, test.answers, {}, [&](const Case& item) {
            return wrong_answer(variant, item);
        });
        scored.push_back({test.group, {}, {}});
        attempts.push_back({scored.back(), passes ? Verdict::accepted : Verdict::wrong_answer, {}});
        if (!passes) {
            lost.insert(test.group);
        }
    }
    return lost.empty() ? 1 : partial_score(tally(scored, attempts));
}

// If not, its correct answers are all among those of a guess, and no tests can rank it higher.
inline bool ever_beats_the_input(const Variant& variant, const std::vector<Test>& suite) {
    for (const Test& test : suite) {
        for (std::size_t i = 0; i < test.input.size(); ++i) {
            const Case& item = test.input[i];
            const Answer idle = item.moves ? Answer{largest_tile(item.board)} : item.board.cells();
            if (test.answers[i] != idle && wrong_answer(variant, item) == test.answers[i]) {
                return true;
            }
        }
    }
    return false;
}

inline void check_bugs_score_above_guesses(const Problem& problem, Seed seed) {
    const std::vector<Test> suite = make_suite(problem, seed);
    double best_guess = 0;
    for (const Variant& guess : guesses_for(problem)) {
        best_guess = std::max(best_guess, score_of(guess, suite));
    }
    BOOST_TEST(best_guess == (problem.search ? 0 : 0.04), problem.id << ", seed " << seed);
    for (const Variant& fault : faults_for(problem)) {
        const double score = score_of(fault, suite);
        BOOST_TEST((score <= 0.85 && (score > best_guess || !ever_beats_the_input(fault, suite))),
                   fmt::format("{}, seed {}: {} gets {}", problem.id, seed, fault.name, score));
    }
}

}  // namespace kit2048
