// What each exercise must do.
#pragma once

#include "judge/exercise_evidence.hpp"

namespace kit2048 {

// In check_moves.cpp.
ExerciseEvidence check_merge_line(const Check& check);
ExerciseEvidence check_four_directions(const Check& check);
ExerciseEvidence check_rotate(const Check& check);
ExerciseEvidence check_rotate_and_push(const Check& check);
ExerciseEvidence check_tile_walk(const Check& check);

// In check_properties.cpp.
ExerciseEvidence check_properties(const Check& check);

// In check_searches.cpp.
ExerciseEvidence check_search(const Check& check);
ExerciseEvidence check_pruned_search(const Check& check);

// The cases of chapters 7 and 8, and those on which chapter 8 counts the moves.
std::vector<Case> search_cases(Seed seed);
std::vector<Case> budget_cases();

}  // namespace kit2048
