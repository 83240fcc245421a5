// What watching a program has found, and what the finders have to go on.
#pragma once

#include "judge/form.hpp"
#include "reference/mistakes/mistake.hpp"
#include "watch/scene.hpp"
#include "watch/suspects/recursion.hpp"
#include "watch/trace/lineage.hpp"

namespace kit2048 {

struct Lead {
    Cause cause;
    Sentence fault;  // Half a line, to follow the place. Empty if the mistake's name says it all.
    std::vector<Location> locations;
    Scene scene{};
    std::vector<Sentence> findings{};
    const Mistake* mistake = nullptr;
    std::vector<Sighting> replay{};
};

// Adds another run on the same input, with every line watched from the start of the step on.
using CloserLook = std::function<const Run&(const Step&)>;

// A search, watched on a rich board in run 0, and on one that it gets wrong in run 1.
struct Study {
    Recording& recording;
    int moves;
    const Mistake* named;  // By its answers alone. May be null.
    CloserLook look_closer;
    Recursion recursion = recursion_in(recording);
    Roles roles = roles_in(recording, recursion.functions);
    Lineage rich = lineage_of(recording.runs.front(), recording.boards);
};

// At the line where the function is defined, unless another is given.
Location location_of(const Function& function, const Sentence& note, int line = 0);

// The caption for a board before and after this call.
Sentence changed_by(const Frame& call);

// "sweep(way=2)".
std::string call_text(const Frame& frame);

// The variable as the student would know it.
std::string name_of(const Variable& variable);

}  // namespace kit2048
