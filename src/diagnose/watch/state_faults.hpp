// A board or a flag is shared, stale or not restored.
#pragma once

#include "diagnose/watch/wrong_steps.hpp"

namespace kit2048 {

// If the moves are wrong only because their rows are one list, or their flags are old.
std::optional<Lead> state_behind(const WrongSteps& wrong, Lead lead, Study& study);

// A branch of a recursive search starts from another board than its parent's.
std::optional<Lead> wrong_start(Study& study);

// A recursive search makes its moves, but goes on without them.
std::optional<Lead> never_passed_on(Study& study);

// A search that is not recursive never comes back to the given board, or never leaves it.
std::optional<Lead> never_restored(Study& study);

}  // namespace kit2048
