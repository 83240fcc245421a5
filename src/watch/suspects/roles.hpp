// What each of the student's functions does to a board, judged from its calls.
#pragma once

#include "watch/trace/trace.hpp"

namespace kit2048 {

// A board that went into some code, and the one that came out.
struct Step {
    const Frame* frame;  // The call that made it, or that it was made within.
    int moment;          // When it began.
    BoardId before;
    BoardId after;
    bool is_allowed = false;
    std::optional<Way> way{};  // If the calls like it agree on one.
};

struct Role {
    std::optional<Operation> operation;  // What it mostly does. Nothing if it is none of them.
    std::vector<Step> steps{};

    bool is_exact() const;
};

using Roles = std::map<const Function*, Role>;

// Of the functions that change a board, apart from the `search` itself.
Roles roles_in(Recording& recording, const std::set<const Function*>& search);

// The step of this very call, if its function has a role.
const Step* step_of(const Frame* frame, const Roles& roles);

bool makes_moves(const Function* function, const Roles& roles);

// The moves of run 0 that are no part of another call's move, in the order of play.
std::vector<const Step*> whole_moves(const Roles& roles);

}  // namespace kit2048
