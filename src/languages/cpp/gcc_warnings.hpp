// Those of gcc's warnings that point at a bug more often than not.
#pragma once

#include "languages/cpp/gcc.hpp"
#include "languages/messages.hpp"

namespace kit2048 {

// They make nothing an error. The warnings about uninitialised variables also need optimisation.
Flags warning_flags();

std::vector<Warning> gcc_warnings(const Program& program);

}  // namespace kit2048
