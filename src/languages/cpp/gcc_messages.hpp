// What gcc, its linker, its sanitizers and the C++ library say.
#pragma once

#include "languages/messages.hpp"

namespace kit2048 {

Complaint gcc_compile_error(const Program& program);
std::optional<Complaint> gcc_crash(const Lines& err, const Program& program);

// Whether a sanitizer or an assertion of the standard library stopped the run.
bool sanitizer_objected(const Outcome& outcome);

}  // namespace kit2048
