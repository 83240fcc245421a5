#include "reference/problems/pattern.hpp"

#include <algorithm>
#include <array>

#include "base/input_error.hpp"
#include "base/text.hpp"

namespace kit2048 {
namespace {

Datum datum_named(std::string_view name, const std::vector<Datum>& allowed) {
    std::vector<Sentence> names;
    for (const Datum datum : allowed) {
        if (name_of(datum) == name) {
            return datum;
        }
        names.emplace_back(name_of(datum));
    }
    throw InputError(say("{name} cannot stand here. Those that can are {names}.",
                         {{"name", in_quotes(name)}, {"names", listed(names)}}));
}

PatternWord parse_word(std::string_view word, const std::vector<Datum>& allowed) {
    const std::size_t open = word.find_first_of("{}");
    if (open == std::string_view::npos) {
        return {std::string(word)};
    }
    const std::size_t close = word.find('}', open + 1);
    if (word[open] != '{' || close == std::string_view::npos) {
        throw InputError(
            say("{word} has a brace without its partner", {{"word", in_quotes(word)}}));
    }
    if (word.find_first_of("{}", close + 1) != std::string_view::npos) {
        throw InputError(
            say("{word} holds two values. Put a space between them.", {{"word", in_quotes(word)}}));
    }
    return {std::string(word.substr(0, open)),
            datum_named(word.substr(open, close + 1 - open), allowed),
            std::string(word.substr(close + 1))};
}

}  // namespace

Pattern parse_pattern(std::string_view text, const std::vector<Datum>& allowed) {
    Pattern pattern;
    for (const std::string_view line : lines_of(text)) {
        PatternLine& words = pattern.emplace_back();
        for (const std::string_view word : split(line)) {
            words.push_back(parse_word(word, allowed));
        }
        if (holds({words}, Datum::board) && words != PatternLine{{"", Datum::board}}) {
            throw InputError(
                say("{name} must have a line to itself", {{"name", name_of(Datum::board)}}));
        }
    }
    // A text between three quotes often ends in a line of spaces.
    while (!pattern.empty() && pattern.back().empty()) {
        pattern.pop_back();
    }
    const std::vector<Datum> data = data_in(pattern);
    for (const Datum datum : allowed) {
        if (std::ranges::count(data, datum) > 1) {
            throw InputError(say("{name} comes twice", {{"name", name_of(datum)}}));
        }
    }
    return pattern;
}

std::string pattern_text(const Pattern& pattern) {
    std::string text;
    for (const PatternLine& line : pattern) {
        text += &line == pattern.data() ? "" : "\n";
        for (const PatternWord& word : line) {
            text += &word == line.data() ? "" : " ";
            text += word.before + (word.datum ? name_of(*word.datum) : "") + word.after;
        }
    }
    return text;
}

std::string name_of(Datum datum) {
    constexpr std::array names{"{size}",  "{rows}", "{columns}", "{board}", "{count}",
                               "{moves}", "{case}", "{largest}", "{score}"};
    return names.at(static_cast<int>(datum));
}

std::vector<Datum> data_in(const Pattern& pattern) {
    std::vector<Datum> data;
    for (const PatternLine& line : pattern) {
        for (const PatternWord& word : line) {
            if (word.datum) {
                data.push_back(*word.datum);
            }
        }
    }
    return data;
}

bool holds(const Pattern& pattern, Datum datum) {
    return std::ranges::any_of(pattern, [&](const PatternLine& line) {
        return std::ranges::count(line, datum, &PatternWord::datum) > 0;
    });
}

bool is_board(const PatternLine& line) {
    return !line.empty() && line.front().datum == Datum::board;
}

}  // namespace kit2048
