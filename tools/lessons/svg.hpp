#pragma once

#include "tools/lessons/figures.hpp"

namespace kit2048 {

// It brings its own background, so it reads the same on a light and on a dark page.
std::string svg_of(const Figure& figure);

}  // namespace kit2048
