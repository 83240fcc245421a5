// Running a program on many tests, soon, with the outcome of running them plainly in a row.
#pragma once

#include "judge/contestant.hpp"

namespace kit2048 {

// In the order of the tests, without those that Patience skips.
// A failure in the language's host counts only once a fresh process has failed the same way in the
// same group. If one ever does not, the contestant gives up its host, and every test is run again.
std::vector<Attempt> run_tests(const Contestant& contestant, const std::vector<Test>& tests,
                               int jobs, const std::function<void()>& on_each);

// Whether a fresh process passes one of the tests that the host passed, if there are any.
bool passes_afresh(const Contestant& contestant, const std::vector<Attempt>& attempts);

}  // namespace kit2048
