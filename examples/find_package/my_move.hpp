// Stands for the move of your own game.
#pragma once

#include "reference/lines.hpp"

inline kit2048::Line my_line_rule(const kit2048::Line& line) {
    kit2048::Line tiles = kit2048::tiles_of(line);
    for (std::size_t i = 0; i + 1 < tiles.size(); ++i) {
        if (tiles[i] == tiles[i + 1]) {
            tiles[i] *= 2;
            tiles.erase(tiles.begin() + i + 1);
        }
    }
    return tiles;
}

inline kit2048::Board my_move(const kit2048::Board& board, kit2048::Direction direction) {
    return kit2048::move_by(my_line_rule)(board, direction);
}
