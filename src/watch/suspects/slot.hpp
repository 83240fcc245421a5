// Where a function finds a board, or leaves one.
#pragma once

#include "watch/trace/trace.hpp"

namespace kit2048 {

// A variable, or a layer of one that an argument picks, such as boards[depth + 1].
struct Slot {
    const Variable* variable;
    int layer = 0;
    int plus_argument = -1;

    std::optional<BoardId> in(const View& view, const Frame& frame) const;
    auto operator<=>(const Slot&) const = default;
};

// All that may be meant, in the `view` of these frames.
std::vector<Slot> slots_of(const std::vector<const Frame*>& frames, View Frame::* view);

// Some of the first, where the boards are richest, and others from all over.
std::vector<const Frame*> sample_of(const std::vector<const Frame*>& frames);

}  // namespace kit2048
