// Which of the boards that a run held can be reached from its input, through others that it held.
#pragma once

#include "watch/trace/trace.hpp"

namespace kit2048 {

struct Descendant {
    const Write* first_held;
    int moves = 0;  // The fewest that lead there.
    const Descendant* parent = nullptr;
};

using Lineage = std::map<Shape, Descendant>;

// From a board's shape to the shapes that the program made of it by no legal move.
using Strays = std::multimap<Shape, Shape>;

Lineage lineage_of(const Run& run, Boards& boards, const Strays& strays = {});

// Whether the run held a board that no move, slide or merge makes of another that it held.
bool holds_impossible_board(const Run& run, Boards& boards);

}  // namespace kit2048
