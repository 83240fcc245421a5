// What the edits within one statement share.
#pragma once

#include "diagnose/repair/edits.hpp"

namespace kit2048 {

// A simple statement or an expression, whose tokens can be replaced.
class TokenSite {
public:
    TokenSite(const Code& whole, const NodePlace& where, Edits& edits);

    const Code& code;
    const NodePlace& place;
    std::span<const Token> tokens;

    // Empty past either end.
    std::string_view at(long index) const;
    std::string text_of(long first, long count) const;

    // Proposes `text` for those tokens. The edit's patch and marks are filled in here.
    void propose(long first, long count, const std::string& text, Edit edit);

    // Proposes each family's replacements all at once too, where it has made several.
    void propose_together(const std::string& family);

private:
    struct Replacement {
        long first;
        long count;
        std::string text;
    };

    std::string replaced(const std::vector<Replacement>& replacements) const;

    Edits& edits_;
    std::map<std::string, std::vector<Replacement>> by_family_;
    std::map<std::string, int> occurrences_;
};

std::vector<const NodePlace*> token_places(const Code& code);

}  // namespace kit2048
