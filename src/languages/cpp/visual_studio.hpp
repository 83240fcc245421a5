// What compiles in Visual Studio, and at no judge.
#pragma once

#include "base/sentence.hpp"

namespace kit2048 {

// What to write in place of a function, a type or a header. Empty if the name is not one of those.
Sentence visual_studio_advice(std::string_view name);

}  // namespace kit2048
