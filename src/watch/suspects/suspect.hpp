// What a trace proposes. Only an experiment may accuse.
#pragma once

#include "reference/mistakes/mistake.hpp"
#include "watch/suspects/fit.hpp"

namespace kit2048 {

struct Suspect {
    enum class Kind {
        stale_flags,   // A move starts with the marks of an earlier one.
        wrong_result,  // A function that moves, turns or copies leaves a wrong board.
        wrong_start,   // A move starts from another board than its search was given.
        wrong_branch,  // A search goes on with a board that is not the move that it should be.
    };

    Kind kind;
    Function function;
    Cause cause;
    std::vector<Correction> corrections;
    std::vector<WrongStep> steps;
    // If not, it is guilty only if correcting it cures everything.
    bool is_plausible = true;
};

// Siblings often share a bug, so they are corrected together.
using Lineup = std::vector<Suspect>;

// What a function comes nearest to doing.
struct Role : Fit {
    bool is_exact = false;

    bool moves_tiles() const { return correction.remedy >= Operation::slide; }
    bool is_exact_move() const { return is_exact && correction.remedy == Operation::move; }
};

struct Survey {
    std::map<Function, std::set<Function>> callees{};
    std::map<Function, Role> roles{};
    std::vector<Lineup> lineups{};  // In the order in which to try them.

    bool is_recursive(const Function& function) const {
        return callees.at(function).contains(function);
    }
};

Survey survey_of(Recording& recording);

// Each adds to the survey. The first finds the roles, which the others need.
void suspect_results(Survey& survey, Recording& recording);
void suspect_flags(Survey& survey, Recording& recording);
void suspect_branches(Survey& survey, Recording& recording);

}  // namespace kit2048
