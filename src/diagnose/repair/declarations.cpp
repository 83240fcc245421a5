// Edits of a variable's type, size or first value.
#include <algorithm>

#include "base/text.hpp"
#include "diagnose/repair/edits.hpp"

namespace kit2048 {
namespace {

// Each name that a statement declares, by its index among the statement's tokens.
std::vector<std::size_t> declarators_in(std::span<const Token> tokens) {
    static const std::set<std::string_view> ends{",", ";", "=", "["};
    std::vector<std::size_t> names;
    bool is_in_value = false;
    for (std::size_t i = 1; i + 1 < tokens.size(); i += length_of_group(tokens.subspan(i))) {
        is_in_value = tokens[i].text == "=" || (is_in_value && tokens[i].text != ",");
        if (!is_in_value && tokens[i].is_name() && ends.contains(tokens[i + 1].text)) {
            names.push_back(i);
        }
    }
    return names;
}

bool is_counted_in(std::string_view name, const Code& code) {
    static const std::set<std::string_view> steps{"++", "+=", "*=", "--", "-="};
    const std::span<const Token> tokens = code.all_tokens;
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        const std::size_t end =
            tokens[i].text == name ? i + length_of_operand(tokens.subspan(i)) : 0;
        if (end > 0 && end < tokens.size() &&
            (steps.contains(tokens[end].text) || steps.contains(tokens[i - 1].text))) {
            return true;
        }
    }
    return false;
}

std::string between(const Code& code, std::size_t begin, std::size_t end) {
    return code.source.text.substr(begin, end - begin);
}

// With one more place in each of its dimensions. `end` is left just past them.
std::string roomier(const Code& code, const Node& node, std::size_t name, std::size_t& end) {
    const auto tokens = code.tokens(node);
    std::string text = between(code, node.begin, tokens[name].end());
    for (end = name + 1; tokens[end].text == "[";) {
        const std::size_t closer = end + length_of_group(tokens.subspan(end)) - 1;
        const std::string size = between(code, tokens[end].end(), tokens[closer].begin);
        const auto number = to_int(size);
        text += '[' +
                (number         ? std::to_string(*number + 1)
                 : size.empty() ? ""
                                : size + " + 1") +
                ']';
        end = std::min(closer + 1, tokens.size() - 1);
    }
    return text + between(code, tokens[end - 1].end(), node.end);
}

}  // namespace

Edits edits_of_types(const Code& code) {
    static const std::set<std::string_view> narrow{"bool", "char", "short"};
    Edits edits;
    for (const NodePlace& place : code.places) {
        const Node& node = *place.node;
        const auto tokens = code.tokens(node);
        if (node.part == Part::declaration && !tokens.empty() && narrow.contains(tokens[0].text) &&
            std::ranges::any_of(declarators_in(tokens), [&](std::size_t name) {
                return is_counted_in(tokens[name].text, code);
            })) {
            edits.push_back(
                {{{&node, Where::instead, "int" + between(code, tokens[0].end(), node.end)}},
                 wider_type,
                 0});
        }
    }
    return edits;
}

Edits edits_of_storage(const Code& code, const std::set<std::string>& doubted) {
    Edits edits;
    for (const NodePlace& place : code.places) {
        const Node& node = *place.node;
        const auto tokens =
            node.part == Part::declaration ? code.tokens(node) : std::span<const Token>();
        for (const std::size_t name : declarators_in(tokens)) {
            std::size_t end = 0;
            const std::string larger = roomier(code, node, name, end);
            const bool is_array = end > name + 1;
            const bool is_doubted = doubted.contains(std::string(tokens[name].text));
            if (is_array && is_doubted) {
                edits.push_back({{{&node, Where::instead, larger}}, more_room, 0});
            }
            if (place.function != nullptr && tokens[end].text != "=" && (is_array || is_doubted)) {
                const std::size_t gap = tokens[end - 1].end();
                edits.push_back({{{&node, Where::instead,
                                   between(code, node.begin, gap) + (is_array ? " = {0}" : " = 0") +
                                       between(code, gap, node.end)}},
                                 first_value,
                                 is_doubted ? 1 : 2,
                                 Topic::state});
            }
        }
    }
    std::ranges::stable_sort(edits, {}, &Edit::rank);
    return edits;
}

}  // namespace kit2048
