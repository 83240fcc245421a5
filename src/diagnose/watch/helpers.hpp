// Helpers that write the wrong tile only because their caller tells them to.
#pragma once

#include <span>

#include "diagnose/watch/trace.hpp"

namespace kit2048 {

// The writes of `frame`, with those of a function that only stores a number put down to its caller.
std::vector<Write> without_setters(std::span<const Write> writes, const Frame& frame);

// A call below `frame` that moves one tile, and was given the tiles far from the wall first.
const Frame* backwards_walker(const Boards& boards, std::span<const Write> writes,
                              const Frame& frame, Direction wall);

}  // namespace kit2048
