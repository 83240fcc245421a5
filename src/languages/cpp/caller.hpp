// The code that follows a student's file in C or C++, and calls its functions.
#pragma once

#include "languages/program.hpp"

namespace kit2048 {

std::string cpp_caller(const Callee& callee);

// `prototypes` is what gcc's -aux-info wrote for the first of the sources.
std::string c_caller(const Callee& callee, std::string_view prototypes,
                     const std::vector<Source>& sources);

}  // namespace kit2048
