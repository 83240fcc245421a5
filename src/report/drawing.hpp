// Pictures as text for a terminal.
#pragma once

#include "judge/picture.hpp"

namespace kit2048 {

// Lines go one under another, and boards side by side as far as the page allows. A gap is a dot,
// and a marked cell stands in brackets, in red too if `colour`.
std::string draw_as_text(const std::vector<Picture>& pictures, bool colour);

}  // namespace kit2048
