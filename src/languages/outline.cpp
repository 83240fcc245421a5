#include "languages/outline.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace kit2048 {

Outline read_outline(std::string_view lines, std::size_t size) {
    constexpr std::size_t deepest = 100;
    constexpr std::array<std::string_view, 9> parts{"function",    "block",      "branch",
                                                    "loop",        "other",      "simple",
                                                    "declaration", "expression", "blank"};
    Node root{Part::block, 0, size};
    std::vector<Node*> open{&root};
    for (const std::string_view line : lines_of(lines)) {
        const std::vector<std::string_view> words = split(line);
        if (words.size() < 4) {
            return {};
        }
        const auto number = [&](int word) -> std::size_t {
            return to_int(words[word]).value_or(-1);
        };
        const auto* const part = std::ranges::find(parts, words[1]);
        if (number(0) >= std::min(open.size(), deepest) || part == parts.end() ||
            number(2) > number(3) || number(3) > size) {
            return {};
        }
        open.resize(number(0) + 1);
        std::vector<Node>& siblings = open.back()->children;
        if (!siblings.empty() && siblings.back().begin == number(2)) {
            siblings.back().end = number(3);  // javac has a statement for each name in "int a, b;".
        } else {
            siblings.push_back({static_cast<Part>(part - parts.begin()), number(2), number(3),
                                std::string(words.size() > 4 ? words[4] : "")});
        }
        open.push_back(&siblings.back());
    }
    return root.children;
}

int line_at(std::string_view text, std::size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

std::span<const Token> tokens_in(std::span<const Token> tokens, const Node& node) {
    return {std::ranges::lower_bound(tokens, node.begin, {}, &Token::begin),
            std::ranges::lower_bound(tokens, node.end, {}, &Token::begin)};
}

}  // namespace kit2048
