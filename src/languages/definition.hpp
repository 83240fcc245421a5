// Where a student's files define a function.
#pragma once

#include "languages/language.hpp"

namespace kit2048 {

struct Definition {
    const Source* source;
    const Language* language;
    CalledFunction function;
    bool may_take_cells;  // A parameter is an array, a pointer or a container, or has no type.
};

// `name` may be qualified, with dots or with "::". Tests count only if nothing else defines it, and
// so do functions that show no sign of taking cells. Of a file's overloads, only the first counts.
std::vector<Definition> definitions_of(const std::string& name, const std::vector<Source>& sources);

}  // namespace kit2048
