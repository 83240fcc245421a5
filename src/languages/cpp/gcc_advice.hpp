// What to do about the errors that beginners meet in C and C++.
#pragma once

#include "languages/cpp/gcc_diagnostics.hpp"

namespace kit2048 {

// The name that the error says is not declared. Empty if it is about something else.
std::string unknown_name_in(const GccDiagnostic& error);

// May be empty.
Sentence gcc_advice(const GccDiagnostic& error, const Program& program);

// For a function that the linker missed.
Sentence linker_advice(std::string_view function);

}  // namespace kit2048
