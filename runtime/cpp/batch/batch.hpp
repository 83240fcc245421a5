// Many runs of a program from one start of it. src/languages/batch.hpp gives the protocol.
#pragma once

#include <string>

namespace kit2048 {

// Returns in a fork for each run, with that run's settings, and never in the first process.
// `remark` is called there after each run.
std::string serve_batch(std::string (*remark)());

}  // namespace kit2048
