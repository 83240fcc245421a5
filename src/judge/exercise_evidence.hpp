// What the check of an exercise saw.
#pragma once

#include <variant>

#include "judge/trial.hpp"
#include "reference/mistakes/mistake.hpp"

namespace kit2048 {

struct FailedTrial {
    Trial trial;
    std::vector<Observation> observations;  // Up to the call in which the process ended, if it did.
    bool stands_as_it_is;                   // No other case is to be tried in its place.

    const Observation& first() const;
};

// Chapter 4: these directions do not go through push_down.
struct Bypass {
    std::vector<Direction> directions;
};

// Chapter 5: it has an earlier chapter's code move the tiles.
struct Borrowed {};

// Chapter 6: the law gave the wrong answer about this move, or none.
struct WrongLaw {
    std::string law;
    const Mistake* mistake;  // Null for a right move.
    Case item;
    Board returned;
    std::optional<Call> unanswered{};
};

// Chapter 8.
struct OverBudget {
    Case item;
};

struct Failure {
    std::variant<FailedTrial, Bypass, Borrowed, WrongLaw, OverBudget> what;
    Outcome outcome;  // Of the process that it was seen in.
};

// Chapter 6: which of the student's laws returned false for a move.
struct Objections {
    const Mistake* mistake;  // Null for a right move.
    std::vector<bool> by_law{};
};

struct ExerciseEvidence {
    std::vector<Group> groups{};  // Each is earned whole, or not at all.
    std::vector<LawResult> laws{};
    std::vector<Failure> failures{};  // The first gives the verdict.
    std::string printed{};            // While it answered every call.
    std::vector<Objections> objections{};
    std::optional<int> most_moves_played{};
};

Grade grade_of(const ExerciseEvidence& evidence, const Language& language);

}  // namespace kit2048
