// Ordinary slips: the game may be right, but no judge would accept the program.
#pragma once

#include "judge/contestant.hpp"

namespace kit2048 {

struct Slip {
    std::string id;
    Sentence headline;
    Sentence explanation;
};

// `attempts` are those on the suite, and at least one failed.
std::optional<Slip> find_slip(const Contestant& contestant, const std::vector<Attempt>& attempts);

}  // namespace kit2048
