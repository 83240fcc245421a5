#pragma once

#include "base/sentence.hpp"
#include "watch/trace/trace.hpp"

namespace kit2048 {

struct TreeNode {
    const Write* write;
    Sentence step;
    int depth;
    std::size_t parent = 0;
    std::vector<std::size_t> children{};
};

// Each different board, in the order that the run held them. One that is no move of an earlier one
// goes under the last known board that was in hand.
std::vector<TreeNode> nodes_of(const Run& run, Boards& boards);

// A line for each board that the run held, under the one that it is a move of, as deep as fits.
Sentence tree_of_boards(const Run& run, Boards& boards);

}  // namespace kit2048
