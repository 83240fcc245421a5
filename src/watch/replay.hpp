// A trace as steps that a reader can go through: the student's board beside the correct one.
#pragma once

#include "watch/suspects/narrow.hpp"

namespace kit2048 {

// Each line that changed a board, up to the one that finished this move. `writes` are in detail.
std::vector<Sighting> replay_of_move(const Boards& boards, std::span<const Write> writes,
                                     const WrongMove& move);

// Each new board of a search, beside the move that it is, or comes nearest to.
std::vector<Sighting> replay_of_search(const Run& run, Boards& boards);

}  // namespace kit2048
