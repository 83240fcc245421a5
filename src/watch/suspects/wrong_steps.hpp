// Finding the steps that the game does not allow, and that the program does not make good.
#pragma once

#include <span>

#include "watch/suspects/lead.hpp"

namespace kit2048 {

struct WrongSteps {
    Operation operation = Operation::move;  // What they should have been.
    std::vector<Step> steps{};
    std::span<const Write> writes{};  // Of the one step, if it was seen in detail.
};

// A function that plays a whole sequence is no wrong move. It begins from the input every time and
// ends anywhere, or has another function make its moves.
bool plays_several(const Role& role, const Study& study);

// Those of a function that usually makes a correct move, or half of one.
WrongSteps wrong_calls(Study& study);

// Those of a recursive search, each as the call that made all of it if there is one.
WrongSteps wrong_branches(const Study& study);

// For a search with no functions to go by: boards that no move makes, but that it goes on from. The
// run must be in detail.
WrongSteps wrong_boards_kept(const Run& run, Boards& boards);

}  // namespace kit2048
