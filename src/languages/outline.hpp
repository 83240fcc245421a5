// The statements of a source file, as a tree that is the same for every language.
#pragma once

#include <span>

#include "languages/source.hpp"

namespace kit2048 {

enum class Part {
    function,     // Holds a block. The top of a script is one too.
    block,        // Holds statements. Without braces it spans just those.
    branch,       // A condition and a block for each arm, and perhaps a last block.
    loop,         // The expressions of its heading, and a block.
    other,        // Such as switch and try. Holds blocks.
    simple,       // Any other statement that could stand under an if.
    declaration,  // One that could not. Holds its initialisers, and functions.
    expression,
    blank,  // Where a variable of Java's gets no value. The name is one that it could get.
};

struct Node {
    Part part;
    std::size_t begin;  // In bytes.
    std::size_t end;
    std::string name{};
    std::vector<Node> children{};
};

using Outline = std::vector<Node>;

// From a line "DEPTH PART BEGIN END [NAME]" for each node, the outer before the inner. Empty if the
// lines make no sense for a text of that size.
Outline read_outline(std::string_view lines, std::size_t size);

// From 1.
int line_at(std::string_view text, std::size_t offset);

// Those that start within the node.
std::span<const Token> tokens_in(std::span<const Token> tokens, const Node& node);

}  // namespace kit2048
