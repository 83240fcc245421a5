#pragma once

#include "tools/lessons/figures.hpp"

namespace kit2048 {

// The JSON that assets/report/figures.js starts a figure from: the first panel of its picture.
std::string start_data_of(const Figure& figure);

}  // namespace kit2048
