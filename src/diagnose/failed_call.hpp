// A failure of a function, in the terms of its own signature.
#pragma once

#include "diagnose/result.hpp"
#include "judge/contestant.hpp"

namespace kit2048 {

// Its input is the calls. Of a line rule, it draws the first line that came out wrong.
Counterexample as_calls(Counterexample example, const Contestant& contestant,
                        const Attempt& attempt);

// The function that was called on this case, and that gave a wrong result.
Fault fault_of_call(const Callee& callee, const Case& item);

}  // namespace kit2048
