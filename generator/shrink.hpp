#pragma once

#include "reference/problems/problem.hpp"

namespace kit2048 {

using StillFails = std::function<bool(const Input&)>;

// A small input, legal for the problem, that still fails. `failures` are inputs known to fail,
// at least one. Calls `still_fails` at most `max_calls` times, and never twice on one input.
Input shrink(const Problem& problem, std::vector<Input> failures, const StillFails& still_fails,
             int max_calls);

// Boards that are a step simpler than `board`, the boldest steps first.
std::vector<Board> simpler_boards(const Board& board, const Game& game);

}  // namespace kit2048
