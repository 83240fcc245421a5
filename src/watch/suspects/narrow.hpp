// From a wrong move to the function, and if possible the line, that made it wrong.
#pragma once

#include <span>

#include "watch/suspects/lead.hpp"

namespace kit2048 {

struct WrongMove {
    Board before;
    Board after;
    Board correct;   // Lying as `after` does.
    Direction wall;  // On those two.
};

// The board before, after and correct.
Scene scene_of(const Sentence& caption, const WrongMove& move);

// The writes are in detail, and are those by which `frame` made the move. The best lead comes
// first.
std::vector<Location> narrow(Recording& recording, std::span<const Write> as_traced,
                             const Frame& frame, const WrongMove& move);

}  // namespace kit2048
