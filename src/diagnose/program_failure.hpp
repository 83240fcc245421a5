#pragma once

#include "judge/attempt.hpp"
#include "judge/options.hpp"

namespace kit2048 {

// Fills in the verdict, a small counterexample, and all that can be said of the bug. `attempts` are
// those on the suite, and at least one failed.
void explain_failure(Result& result, const Contestant& contestant,
                     const std::vector<Attempt>& attempts);

// Fills in the verdict and the counterexample from this attempt as it stands.
void show_attempt(Result& result, const Contestant& contestant, const Attempt& attempt);

// What a sanitizer build finds on the first of the tests that it objects to. Empty if it finds
// nothing, or the language has no sanitizers.
std::string sanitizer_report(const Contestant& contestant, const std::vector<Test>& tests);

}  // namespace kit2048
