// Before a failure is blamed on a student, a program that is known to be good must pass.
#pragma once

#include "languages/language.hpp"

namespace kit2048 {

struct Conditions {
    Isolation isolation;
    Limits limits;
    Cancellation cancellation{};
};

// Each throws an Error with the cause if it does not. A pass is remembered until the process ends.
void prove_language(const Language& language, const Conditions& conditions);
void prove_sanitizers(const Language& language, const Conditions& conditions);
void prove_exercises(const Language& language, const Conditions& conditions);

}  // namespace kit2048
