#pragma once

#include <algorithm>

#include "reference/lines.hpp"

namespace kit2048 {

// A line rule that no real move resembles: the tiles stack up at the wall in reverse order, each
// one larger by 1. If push_down follows it, so does every direction that goes through push_down.
inline Line odd_rule(const Line& line) {
    Line tiles = tiles_of(line);
    std::ranges::reverse(tiles);
    for (int& tile : tiles) {
        ++tile;
    }
    return tiles;
}

}  // namespace kit2048
