// The program whose answers are the correct ones for a user's problem.
#pragma once

#include "grading/own_problem.hpp"

namespace kit2048 {

// It is built when it is first asked, in a sandbox of its own, and is asked each input only once.
// Any thread may ask, but the sandbox ends with the one that asked first.
std::function<std::vector<Answer>(const Input&)> answers_by(const Source& solution,
                                                            const Problem& problem,
                                                            const SolutionOptions& options);

}  // namespace kit2048
