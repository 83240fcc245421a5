#pragma once

#include "reference/problems/problem.hpp"

namespace kit2048 {

// A small input that shows each of the problem's rules, if its limits leave room.
Input sample_of(const Problem& problem);

// The nearest case that the problem allows: `model` is cut or repeated to fit, and its moves too.
// Its tiles are the usual game's, and each stands for the one at its place in the problem's list.
Case fitted_case(const Problem& problem, const Board& model, Direction first);

}  // namespace kit2048
