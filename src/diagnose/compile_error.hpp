#pragma once

#include "diagnose/result.hpp"
#include "languages/language.hpp"

namespace kit2048 {

// Fills in the verdict, and the first error with its line.
void explain_compile_error(Result& result, const Program& program, const Source& source);

}  // namespace kit2048
