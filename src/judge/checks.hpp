// What each exercise must do.
#pragma once

#include "judge/exercise_evidence.hpp"

namespace kit2048 {

struct Checker {
    std::string name;  // Of the exercise: of its stub, its solution and its driver, without ".cpp".
    const Form& form;
    ExerciseEvidence (*check)(const Check&);
};

// Those of check_moves.cpp, check_properties.cpp and check_searches.cpp.
std::vector<Checker> move_checkers();
std::vector<Checker> property_checkers();
std::vector<Checker> search_checkers();

// The cases of chapters 7 and 8, and those on which chapter 8 counts the moves.
std::vector<Case> search_cases(Seed seed);
std::vector<Case> budget_cases();

}  // namespace kit2048
