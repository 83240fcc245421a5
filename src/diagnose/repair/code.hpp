// One of a student's files, taken apart so that it can be edited.
#pragma once

#include <map>

#include "languages/language.hpp"

namespace kit2048 {

struct NodePlace {
    const Node* node;
    const Node* function;             // Null outside any.
    std::vector<const Node*> around;  // Within that function, the outermost first.

    const Node& parent() const { return *around.back(); }
    bool is_in_loop() const;
};

struct Change {
    const Node* node;
    Where where;
    std::string text;  // As a Switch has it. Empty to delete.

    auto operator<=>(const Change&) const = default;
};

using Patch = std::vector<Change>;

// It points into the program, and all else points into it. A file that is too large, or that cannot
// be parsed, has no places.
struct Code {
    Code(Sandbox& sandbox, const Program& whole, std::size_t file_index);
    Code(const Code&) = delete;
    Code& operator=(const Code&) = delete;

    const Program& program;
    std::size_t file;
    const Source& source;
    const Bench& bench;
    std::vector<Token> all_tokens;
    Outline outline;
    std::vector<NodePlace> places;  // In the order of the text.
    std::set<std::string_view> functions;

    bool indents_blocks() const { return program.language->syntax.indents_blocks; }
    std::span<const Token> tokens(const Node& node) const { return tokens_in(all_tokens, node); }
    const NodePlace& place_of(const Node& node) const;
    bool mentions_any(const Node& node, const std::set<std::string_view>& words) const;

    // Without the indentation of its first line.
    std::string text_of(const Node& node) const;
    // The same, with a statement added at each end of one of the node's blocks.
    std::string wrapped(const Node& node, const Node& block, const std::string& first,
                        const std::string& last) const;
    // With a semicolon, if the language needs one.
    std::string statement(const std::string& text) const;

    // The first that differs, or the one next to what is added.
    int line_of(const Change& change) const;
    // The innermost that holds the line. Empty if none does.
    std::string function_at(int line) const;
};

// Whether both can be made at once.
bool are_compatible(const Patch& first, const Patch& second);

// The file's text with the changes made. With `keeps_lines`, what is deleted leaves its lines
// blank.
std::string applied(const Code& code, const Patch& patch, bool keeps_lines = false);

}  // namespace kit2048
