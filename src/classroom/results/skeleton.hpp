// What is left of code without its comments, its spacing and its author's names.
#pragma once

#include "languages/source.hpp"

namespace kit2048 {

// The tokens, with each name replaced by its number in order of appearance. Keywords, well-known
// library names, literals and the depth of Python's blocks stay.
std::vector<std::string> skeleton_of(const Source& source);

}  // namespace kit2048
