// All that a search for a repair may try in one file, built into one bench.
#pragma once

#include "diagnose/repair/edits.hpp"
#include "diagnose/repair/workbench.hpp"

namespace kit2048 {

// A way to make a search play fewer moves, if every use of some number is its depth.
struct Shallowing {
    Patch patch;
    int moves;
    Patch full{};  // What gives it its full depth, if that may be wrong.
};

struct Candidates {
    // `moves` is the depth of the search, if the problem is one.
    Candidates(Sandbox& sandbox, const Code& edited, std::optional<int> moves, int jobs);

    const Code& code;
    Edits edits;
    std::vector<Shallowing> shallowings;
    Workbench workbench;
    std::vector<Mend> mends;  // Those that compile, the likeliest first.
};

int rank_of(const Mend& mend);

}  // namespace kit2048
