#pragma once

#include "reference/board.hpp"

namespace kit2048 {

// One of the ways to make a move that the course teaches.
struct Method {
    std::string name;
    Move move;
};

// "four-directions", "rotate" and "tile-walk".
const std::vector<Method>& methods();

// Chapter 2's four functions as one Move.
Board four_directions(const Board& board, Direction direction);

}  // namespace kit2048
