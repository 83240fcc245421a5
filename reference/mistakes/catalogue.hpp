#pragma once

#include "reference/mistakes/mistake.hpp"

namespace kit2048 {

// Every known mistake, in the order of the course.
const std::vector<Mistake>& catalogue();

// Throws an InputError that offers the nearest id.
const Mistake& find_mistake(std::string_view id);

}  // namespace kit2048
