// What to do about the errors that beginners meet in C and C++.
#pragma once

#include "languages/messages.hpp"

namespace kit2048 {

// `error` is the first of those in `lines`, in gcc's own words. May be empty.
Sentence gcc_advice(std::string_view error, const Lines& lines);

}  // namespace kit2048
