// Running a program on many tests, soon, with the outcome of running them plainly in a row.
#pragma once

#include "judge/contestant.hpp"

namespace kit2048 {

// Once a program has failed, nobody is kept waiting for long. Counted in time limits from then on:
inline constexpr int limits_until_lost_groups_are_skipped = 1;
inline constexpr int limits_until_all_is_skipped = 3;
inline constexpr int most_broken_limits = 2;

struct Runs {
    std::vector<Attempt> attempts{};  // In the order of the tests, without those that were skipped.
    bool ran_out_of_patience = false;  // So a test was skipped although its group was not lost.
};

// A failure in the language's host counts only once a fresh process has failed the same way in the
// same group. If one ever does not, every test is run in a fresh process.
Runs run_tests(const Contestant& contestant, const std::vector<Test>& tests, int jobs,
               const std::function<void()>& on_each);

}  // namespace kit2048
