#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "diagnose/repair/edits.hpp"

namespace kit2048 {
namespace {

std::set<std::string_view> set_of(std::string_view words) {
    const std::vector<std::string_view> each = split(words);
    return {each.begin(), each.end()};
}

bool is_keyword(std::string_view word) {
    static const auto keywords = set_of(
        "and as auto bool boolean break case char cin class const continue cout def default del "
        "delete do double elif else endl except false False final float for from global if import "
        "in int is lambda long new None nonlocal not null NULL nullptr or pass return self short "
        "sizeof static std struct switch this throw true True try unsigned var void while with");
    return keywords.contains(word);
}

// Of <int, List<Tile>> and the like. 0 if the tokens start with anything else.
std::size_t length_of_type_arguments(std::span<const Token> tokens) {
    static const auto marks = set_of("< > >> >>> , [ ] :: . ? *");
    long depth = 0;
    for (std::size_t i = 0; i < tokens.size() && tokens[0].text == "<" &&
                            (tokens[i].is_name() || marks.contains(tokens[i].text));
         ++i) {
        depth += std::ranges::count(tokens[i].text, '<') - std::ranges::count(tokens[i].text, '>');
        if (depth <= 0) {
            return i + 1;
        }
    }
    return 0;
}

// With braces, a variable is somewhere seen after a type. That leaves out the names of classes.
std::set<std::string_view> names_declared_in(const Code& code) {
    static const auto ends_of_types = set_of("] > >> >>> * & ,");
    static const auto after_variables = set_of("= ; , ) [ : (");
    const std::span<const Token> tokens = code.all_tokens;
    std::set<std::string_view> names;
    for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
        const bool is_declared =
            i > 0 && (tokens[i - 1].is_name() || ends_of_types.contains(tokens[i - 1].text)) &&
            after_variables.contains(tokens[i + 1].text) &&
            (tokens[i + 2].text != "]" ||
             std::isupper(static_cast<unsigned char>(tokens[i].text[0])) == 0);
        if (tokens[i].is_name() && !is_keyword(tokens[i].text) &&
            !code.functions.contains(tokens[i].text) && (is_declared || code.indents_blocks())) {
            names.insert(tokens[i].text);
        }
    }
    return names;
}

std::set<std::string_view> names_printed_in(const Code& code, const NameUsage& usage) {
    std::set<std::string_view> names;
    for (const NodePlace& place : code.places) {
        if (place.node->part == Part::simple &&
            code.mentions_any(*place.node, code.bench.printing_words)) {
            for (const Token& token : code.tokens(*place.node)) {
                if (usage.is_variable(token.text) && usage.subscripts.at(token.text) == 0) {
                    names.insert(token.text);
                }
            }
        }
    }
    return names;
}

}  // namespace

std::size_t length_of_operand(std::span<const Token> tokens) {
    if (tokens.empty() || !(tokens[0].is_name() || to_int(tokens[0].text)) ||
        (is_keyword(tokens[0].text) && tokens[0].text != "self" && tokens[0].text != "this")) {
        return 0;
    }
    std::size_t length = 1;
    while (length < tokens.size()) {
        const std::string_view next = tokens[length].text;
        if (next == "[" || next == "(") {
            length += length_of_group(tokens.subspan(length));
        } else if ((next == "." || next == "->") && length + 1 < tokens.size()) {
            length += 2;
        } else {
            break;
        }
    }
    return length;
}

NameUsage::NameUsage(const Code& code) {
    static const auto arithmetic = set_of("+ - * / % < > <= >= == != ++ -- += -= *=");
    static const auto before_member = set_of(". -> :: new");
    const std::span<const Token> tokens = code.all_tokens;
    const std::set<std::string_view> declared = names_declared_in(code);
    for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
        for (const Token& token : tokens.subspan(
                 i, code.indents_blocks() ? 0 : length_of_type_arguments(tokens.subspan(i)))) {
            in_types.insert(token.begin);
        }
        const std::string_view name = tokens[i].text;
        const std::string_view before = tokens[i - 1].text;
        const Token& next = tokens[i + 1];
        if (!declared.contains(name) || before_member.contains(before) || next.text == "(") {
            continue;
        }
        int count = 0;
        for (std::size_t at = i + 1; at < tokens.size() && tokens[at].text == "["; ++count) {
            at += length_of_group(tokens.subspan(at));
        }
        subscripts[name] = std::max(subscripts[name], count);
        if (count == 0 && next.text != "." &&
            ((arithmetic.contains(before) && !in_types.contains(tokens[i - 1].begin)) ||
             arithmetic.contains(next.text) || before == "[" ||
             (i > 1 && tokens[i - 2].text == "range"))) {
            numbers.insert(name);
        }
    }
    printed = names_printed_in(code, *this);
}

bool NameUsage::is_table(std::string_view name) const {
    return is_variable(name) &&
           (subscripts.at(name) > 0 || !(numbers.contains(name) || printed.contains(name)));
}

}  // namespace kit2048
