// What each exercise must do.
#pragma once

#include "judge/trial.hpp"

namespace kit2048 {

// In check_moves.cpp.
void check_merge_line(Check& check);
void check_four_directions(Check& check);
void check_rotate(Check& check);
void check_rotate_and_push(Check& check);
void check_tile_walk(Check& check);

// In check_properties.cpp.
void check_properties(Check& check);

// In check_searches.cpp.
void check_search(Check& check);
void check_pruned_search(Check& check);

// The cases of chapters 7 and 8, and those on which chapter 8 counts the moves.
std::vector<Case> search_cases(Seed seed);
std::vector<Case> budget_cases();

}  // namespace kit2048
