// Where a student's files define a function.
#pragma once

#include "languages/language.hpp"

namespace kit2048 {

struct Definition {
    const Source* source;
    const Language* language;
    CalledFunction function;
};

// `name` may be qualified, with dots or with "::". Tests count only if nothing else defines it, and
// of a file's overloads only the first.
std::vector<Definition> definitions_of(const std::string& name, const std::vector<Source>& sources);

}  // namespace kit2048
