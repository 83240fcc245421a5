// Programs that are the same but for comments, spacing and names. Nothing less is flagged.
#pragma once

#include "classroom/work.hpp"

namespace kit2048 {

struct Twins {
    std::string exercise{};  // Empty for a whole program.
    bool is_kits_solution = false;
    std::vector<std::size_t> rows{};

    bool is_flagged() const { return is_kits_solution || rows.size() > 1; }
};

// By the fingerprint of their code.
using Copies = std::map<std::string, Twins>;

void note_code(Copies& copies, std::size_t row, const Work& work, const Assignment& assignment);

}  // namespace kit2048
