#pragma once

#include "tools/lessons/figures.hpp"

namespace kit2048 {

// It fits the narrowest terminal. A wrong cell is [4], and one to look at is (4).
std::string text_of(const Figure& figure);

}  // namespace kit2048
