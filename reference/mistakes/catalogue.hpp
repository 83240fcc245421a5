#pragma once

#include "reference/mistakes/mistake.hpp"

namespace kit2048 {

// Every known mistake that the game invites, in the order of the course.
const std::vector<Mistake>& catalogue(const Game& game = {});

// Of the usual game if it can be made there, and else of a variant. Throws an InputError that
// offers the nearest id.
const Mistake& find_mistake(std::string_view id);

}  // namespace kit2048
