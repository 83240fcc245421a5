// Looking for what a language leaves undefined, or a judge does not name: stray reads, and
// recursion that never ends.
#pragma once

#include "diagnose/result.hpp"
#include "judge/contestant.hpp"

namespace kit2048 {

// The run of a sanitizer build on the first of the tests that it objects to.
std::optional<Outcome> sanitizers_objection(const Contestant& contestant,
                                            const std::vector<Test>& tests);

// A more watchful run of the attempt's test, if that finds anything.
std::optional<Outcome> closer_look(const Contestant& contestant, const Attempt& attempt);

Diagnosis with_closer_look(Diagnosis diagnosis, const Contestant& contestant,
                           const Attempt& attempt, const std::optional<Outcome>& closer);

}  // namespace kit2048
