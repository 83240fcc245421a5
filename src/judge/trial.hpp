// Trying one function of an exercise against the reference and the laws.
#pragma once

#include "diagnose/result.hpp"
#include "judge/form.hpp"
#include "languages/driver.hpp"
#include "reference/problems/answer.hpp"

namespace kit2048 {

// The checking of one exercise, as it goes on.
struct Check {
    const Driver& driver;
    Form form;
    std::optional<Case> own_case;  // If set, it is tried in place of the kit's cases.
    Result& result;
};

// A law, on some boards. It is given the student's function.
struct Property {
    std::string name;
    std::function<bool(const Solution&)> holds;
};

struct Trial {
    std::string function;
    std::vector<Case> cases;  // The simplest first.
    Solution right = right_answer;
    std::vector<Property> properties{};
    // The part of the score that a case belongs to. Unless set, the function's name.
    std::function<std::string(const Case&)> group{};
};

// Adds the trial's groups and laws to the result, and returns whether it passed. If it is the first
// to fail, it also fills in the verdict, a small counterexample and what can be said of the bug.
bool run_trial(Check& check, Trial trial);

}  // namespace kit2048
