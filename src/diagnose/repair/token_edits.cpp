#include "diagnose/repair/token_edits.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace kit2048 {

TokenSite::TokenSite(const Code& whole, const NodePlace& where, Edits& edits)
    : code(whole), place(where), tokens(code.tokens(*place.node)), edits_(edits) {}

std::string_view TokenSite::at(long index) const {
    return index >= 0 && index < std::ssize(tokens) ? tokens[index].text : "";
}

std::string TokenSite::text_of(long first, long count) const {
    return code.source.text.substr(tokens[first].begin,
                                   tokens[first + count - 1].end() - tokens[first].begin);
}

std::string TokenSite::replaced(const std::vector<Replacement>& replacements) const {
    const std::string& text = code.source.text;
    std::string result;
    std::size_t cursor = place.node->begin;
    for (const auto& [first, count, replacement] : replacements) {
        if (tokens[first].begin >= cursor) {
            result += text.substr(cursor, tokens[first].begin - cursor);
            result.erase(replacement.empty() ? result.find_last_not_of(' ') + 1 : result.size());
            result += replacement;
            cursor = tokens[first + count - 1].end();
        }
    }
    result += text.substr(cursor, place.node->end - cursor);
    result.erase(0, result.find_first_not_of(' '));
    const std::size_t line = text.rfind('\n', place.node->begin) + 1;
    return replace_all(result, '\n' + text.substr(line, text.find_first_not_of(" \t", line) - line),
                       "\n");
}

void TokenSite::propose(long first, long count, const std::string& text, Edit edit) {
    std::vector<Replacement>& earlier = by_family_[edit.family];
    const std::string old = text_of(first, count);
    const int same_before = occurrences_[edit.family + ' ' + old]++;
    // Siblings have it at the same place, or on the same word.
    edit.marks = {std::to_string(earlier.size()), old + ' ' + std::to_string(same_before)};
    earlier.push_back({first, count, text});
    edit.patch = {{place.node, Where::instead, replaced({earlier.back()})}};
    edits_.push_back(std::move(edit));
}

void TokenSite::propose_together(const std::string& family) {
    if (by_family_[family].size() > 1) {
        Edit edit = *std::ranges::find(edits_.rbegin(), edits_.rend(), family, &Edit::family);
        edit.patch.front().text = replaced(by_family_[family]);
        edit.marks = {"all"};
        edits_.push_back(edit);
    }
}

std::vector<const NodePlace*> token_places(const Code& code) {
    std::vector<const NodePlace*> places;
    for (const NodePlace& place : code.places) {
        const std::span<const Token> tokens = code.tokens(*place.node);
        // Java takes the end of "while (true)" to be out of reach.
        const bool is_for_ever = place.node->part == Part::expression && tokens.size() == 1 &&
                                 place.parent().part == Part::loop && tokens[0].text == "true";
        if ((place.node->part == Part::simple || place.node->part == Part::expression) &&
            !tokens.empty() && tokens.size() < 150 && !is_for_ever) {
            places.push_back(&place);
        }
    }
    return places;
}

}  // namespace kit2048
