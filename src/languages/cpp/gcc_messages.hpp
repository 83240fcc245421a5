// What gcc, its linker, its sanitizers and the C++ library say.
#pragma once

#include "languages/messages.hpp"

namespace kit2048 {

Complaint gcc_compile_error(const Program& program);
std::optional<Complaint> gcc_crash(const Lines& err, const Program& program);

// A changed parameter makes another function, which the linker then misses.
Complaint missing_exercise_function(const Program& program);
Sentence misplaced_main(const Program& program);

// Whether a sanitizer or an assertion of the standard library stopped the run.
bool sanitizer_objected(const Outcome& outcome);

}  // namespace kit2048
