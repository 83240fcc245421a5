// Telling a helper that is at fault from one that only does what its caller tells it to.
#pragma once

#include <span>

#include "watch/trace/trace.hpp"

namespace kit2048 {

// The writes of `frame`, with those of a function that only stores a number put down to its caller.
std::vector<Write> without_setters(const Boards& boards, std::span<const Write> writes,
                                   const Frame& frame);

// A call below `frame` that moves one tile, and was given the tiles far from the wall first.
const Frame* backwards_walker(const Boards& boards, std::span<const Write> writes,
                              const Frame& frame, Direction wall);

// A call below `frame`, of a function that merges other lists, that was given one of these.
const Frame* idle_merger(const Recording& recording, std::span<const Write> writes,
                         const Frame& frame, const std::vector<Line>& unmerged);

// A call by `frame` that takes the whole `given` board, and leaves other tiles than it had.
const Frame* tile_loser(const Boards& boards, const Frame& frame, BoardId given);

}  // namespace kit2048
