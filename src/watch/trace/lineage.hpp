// Which of the boards that a run held can be reached from its input, through others that it held.
#pragma once

#include "watch/trace/trace.hpp"

namespace kit2048 {

struct Descendant {
    BoardId board;  // As it lies if the input is never turned.
    const Write* first_held;
    int moves = 0;
    std::optional<Shape> parent{};
    Direction last_move = Direction::left;
};

using Lineage = std::map<Shape, Descendant>;

Lineage lineage_of(const Run& run, Boards& boards);

int most_moves_in(const Lineage& lineage);

// The moves that lead there.
std::vector<Direction> moves_to(const Descendant& descendant, const Lineage& lineage);

}  // namespace kit2048
