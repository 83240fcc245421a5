// Edits that a table of patterns gives: those of all languages, and each language's own.
#include <algorithm>

#include "base/text.hpp"
#include "diagnose/repair/token_edits.hpp"

namespace kit2048 {
namespace {

constexpr Topic unknown = Topic::unknown;

const std::vector<Rewrite> common_rewrites{{"<", "<=", 0, unknown, "loosen"},
                                           {">", ">=", 0, unknown, "loosen"},
                                           {"<=", "<", 0, unknown, "tighten"},
                                           {">=", ">", 0, unknown, "tighten"},
                                           {"<", ">", 2, unknown, "reverse"},
                                           {">", "<", 2, unknown, "reverse"},
                                           {"<=", ">=", 2, unknown, "reverse"},
                                           {">=", "<=", 2, unknown, "reverse"},
                                           {"==", "!=", 1},
                                           {"!=", "==", 1},
                                           {"&&", "||", 1},
                                           {"||", "&&", 1},
                                           {"! $a", "$a", 1},
                                           {"true", "false", 1},
                                           {"false", "true", 1},
                                           {"+ 1", "", 0, unknown, "no step"},
                                           {"- 1", "", 0, unknown, "no step"},
                                           {"+", "-", 1, unknown, "other way"},
                                           {"-", "+", 1, unknown, "other way"},
                                           {"++", "--", 1, unknown, "other way"},
                                           {"--", "++", 1, unknown, "other way"},
                                           {"+=", "-=", 1, unknown, "other way"},
                                           {"-=", "+=", 1, unknown, "other way"},
                                           {"[ $n ++ ]", "[++$n]", 0, unknown, "step first"},
                                           {"[ $n -- ]", "[--$n]", 0, unknown, "step first"},
                                           {"[ ++ $n ]", "[$n++]", 0, unknown, "step last"},
                                           {"[ -- $n ]", "[$n--]", 0, unknown, "step last"},
                                           {"[ $n ++ ]", "[$n]", 2, unknown, "stay"},
                                           {"[ $n -- ]", "[$n]", 2, unknown, "stay"},
                                           {"+= 2", "*= 2", 1},
                                           {"*= $a", "+= $a", 2},
                                           {"+=", "=", 2},
                                           {"min", "max", 0},
                                           {"[ $$ ] [ $_ ]", "[$_][$$]", 1},
                                           {"( $n , $a )", "($a, $n)", 2},
                                           {"^ break", "continue", 0},
                                           {"^ continue", "break", 0}};

using Bindings = std::map<std::string_view, std::string>;

struct Matcher {
    const TokenSite& site;
    const NameUsage& usage;

    bool is_passed_whole(long index) const {
        static const std::set<std::string_view> before{"(", ",", "=", ""};
        static const std::set<std::string_view> after{")", ",", ";", ""};
        const bool is_target = index == 0 && site.place.node->part == Part::simple;
        return usage.is_table(site.at(index)) && before.contains(site.at(index - 1)) &&
               after.contains(site.at(index + 1)) && !is_target && site.at(index - 2) != "len";
    }

    // How many tokens the word takes from `index` on. `next` is the word after it.
    long length_of(std::string_view word, std::string_view next, long index) const {
        if (index >= std::ssize(site.tokens)) {
            return 0;
        }
        const std::string_view text = site.at(index);
        if (word == "$$" || word == "$_") {
            long end = index;
            while (end < std::ssize(site.tokens) && site.at(end) != next) {
                end += static_cast<long>(length_of_group(site.tokens.subspan(end)));
            }
            return end - index;
        }
        const bool is_member = site.at(index - 1) == "." || site.at(index - 1) == "->";
        if (word == "$a" || word == "$b") {
            return is_member ? 0 : static_cast<long>(length_of_operand(site.tokens.subspan(index)));
        }
        const std::map<std::string_view, bool> fits{
            {"$n", usage.is_variable(text) && !is_member},
            {"$r", usage.printed.contains(text)},
            {"$t", is_passed_whole(index)},
            {"$s", text.starts_with('"') || text.starts_with('\'')},
            {"$0", to_int(text).has_value()}};
        return (word.starts_with('$') ? fits.at(word) : word == text) ? 1 : 0;
    }

    // How many tokens match. 0 if they don't.
    long match(const std::vector<std::string_view>& words, long first, Bindings& bindings) const {
        long index = first;
        for (std::size_t i = 0; i < words.size(); ++i) {
            const bool is_unwritten_end =
                words[i] == ";" && index == std::ssize(site.tokens) && site.code.indents_blocks();
            if (words[i] == "^" ? index == 0 && site.place.node->part == Part::simple
                                : is_unwritten_end) {
                continue;
            }
            const long length =
                !words[i].starts_with('$') && words[i] != site.at(index)
                    ? 0
                    : length_of(words[i], i + 1 < words.size() ? words[i + 1] : "", index);
            if (length == 0) {
                return 0;
            }
            bindings[words[i]] = site.text_of(index, length);
            index += length;
        }
        return index - first;
    }
};

std::string filled(std::string_view pattern, const Bindings& bindings) {
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        text +=
            pattern[i] == '$' ? bindings.at(pattern.substr(i++, 2)) : std::string(1, pattern[i]);
    }
    return text;
}

}  // namespace

Edits edits_by_rewriting(const Code& code, const NameUsage& usage) {
    std::vector<Rewrite> rewrites = code.bench.rewrites;
    std::ranges::copy(common_rewrites, std::back_inserter(rewrites));
    std::vector<std::vector<std::string_view>> patterns(rewrites.size());
    std::ranges::transform(rewrites, patterns.begin(),
                           [](const Rewrite& each) { return split(each.from); });
    Edits edits;
    for (const NodePlace* place : token_places(code)) {
        TokenSite site(code, *place, edits);
        const Matcher matcher{site, usage};
        // In the order of the text, so that mirror images are counted alike.
        for (long first = 0; first < std::ssize(site.tokens); ++first) {
            const bool is_in_type = usage.in_types.contains(site.tokens[first].begin);
            for (std::size_t i = 0; i < rewrites.size() && !is_in_type; ++i) {
                const auto& [from, to, rank, topic, family] = rewrites[i];
                Bindings bindings;
                if (const long length = matcher.match(patterns[i], first, bindings)) {
                    site.propose(first, length, filled(to, bindings),
                                 {{}, std::string(family.empty() ? to : family), rank, topic});
                }
            }
        }
        for (const Rewrite& rewrite : code.bench.rewrites) {
            if (rewrite.topic != Topic::unknown) {
                site.propose_together(
                    std::string(rewrite.family.empty() ? rewrite.to : rewrite.family));
            }
        }
    }
    return edits;
}

}  // namespace kit2048
