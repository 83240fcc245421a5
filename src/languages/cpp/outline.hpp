#pragma once

#include "languages/outline.hpp"

namespace kit2048 {

// gcc lends no parser, so this reads statements from the tokens alone, with macros unexpanded. It
// may err: an edit counts only once the compiler has taken it.
Outline cpp_outline(const Source& source);

}  // namespace kit2048
