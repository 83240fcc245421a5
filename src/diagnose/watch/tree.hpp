#pragma once

#include "base/sentence.hpp"
#include "diagnose/watch/trace.hpp"

namespace kit2048 {

// A line for each board that the run held, under the one that it is a move of, as deep as fits.
Sentence tree_of_boards(const Run& run, Boards& boards);

}  // namespace kit2048
