// Something that answers cases: a whole program, or one function of an exercise.
#pragma once

#include "generator/suite.hpp"
#include "judge/form.hpp"
#include "judge/grade.hpp"

namespace kit2048 {

// One input, and what came of it.
struct Attempt {
    Test test;
    Verdict verdict;
    Outcome outcome;  // With only the start and the end of a long output.
    // One for each case. None if it failed among several, and the output does not show in which.
    std::vector<Observation> observations{};
    bool was_hosted = false;

    bool failed() const { return verdict != Verdict::accepted; }
};

struct Subject {
    Problem problem;  // Its limits are those of the inputs that may be tried.
    const Form& form;
    std::function<Attempt(const Input&)> attempt;  // In a fresh process.
    std::function<Attempt(const Input&)> attempt_quickly = attempt;
};

}  // namespace kit2048
