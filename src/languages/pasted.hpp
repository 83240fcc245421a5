// Characters that come with code from a web page or a word processor, and only look like code.
#pragma once

#include "languages/messages.hpp"

namespace kit2048 {

// The complaint about such a character if one is behind the compiler's `error`, or else `error`.
Complaint blaming_pasted_character(const Complaint& error, const Program& program);

}  // namespace kit2048
