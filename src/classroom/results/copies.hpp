// Programs that are the same but for comments, spacing and names. Nothing less is flagged.
#pragma once

#include "classroom/results/work.hpp"

namespace kit2048 {

struct Twins {
    std::string exercise{};  // Empty for a whole program.
    bool is_kits_solution = false;
    std::vector<std::size_t> rows{};
    std::map<std::size_t, std::string> teams{};  // Of the rows that have one.

    // The other rows, without this one's team-mates.
    std::vector<std::size_t> strangers_to(std::size_t row) const;

    bool is_flagged() const { return is_kits_solution || !strangers_to(rows.front()).empty(); }
};

// By the exercise, and by the fingerprint of their code unless that is the kit's.
using Copies = std::map<std::string, Twins>;

void note_code(Copies& copies, std::size_t row, const Work& work, const Assignment& assignment);

}  // namespace kit2048
