#include "diagnose/repair/candidates.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace kit2048 {
namespace {

constexpr std::size_t most_edits = 1400;
constexpr std::size_t most_shallowings = 10;

// Whether all that the statement does is to set the number that is printed.
bool only_scores(const Node& node, const Code& code, const NameUsage& usage) {
    const auto tokens = code.tokens(node);
    int assignments = 0;
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        const std::string_view word = tokens[i].text;
        const bool changes =
            word == "++" || word == "--" ||
            (word.ends_with('=') && word != "==" && word != "!=" && word != "<=" && word != ">=");
        if (changes && !usage.printed.contains(tokens[i - 1].text)) {
            return false;
        }
        assignments += changes ? 1 : 0;
    }
    return assignments > 0 && !code.mentions_any(node, code.functions);
}

Topic topic_of_replacing(const Node& node, const Code& code, const NameUsage& usage,
                         bool is_search) {
    if (node.part == Part::simple && code.mentions_any(node, code.bench.reading_words)) {
        return Topic::input_output;
    }
    return is_search && only_scores(node, code, usage) ? Topic::scoring : Topic::unknown;
}

Edits likeliest_edits(const Code& code, std::optional<int> moves) {
    const NameUsage usage(code);
    Edits edits;
    std::set<Patch> known;
    for (const Edits& some : {edits_by_rewriting(code, usage), edits_of_words(code, usage, moves),
                              edits_of_statements(code, usage)}) {
        for (Edit edit : some) {
            const Change& first = edit.patch.front();
            const bool replaces = first.where == Where::instead;
            if (replaces && edit.topic == Topic::unknown) {
                edit.topic = topic_of_replacing(*first.node, code, usage, moves.has_value());
            }
            if (!(replaces && first.text == code.text_of(*first.node)) &&
                known.insert(edit.patch).second) {
                edits.push_back(edit);
            }
        }
    }
    std::ranges::stable_sort(edits, {}, &Edit::rank);
    edits.resize(std::min(edits.size(), most_edits));
    return edits;
}

Patch with_number_replaced(const Code& code, int old, int fresh) {
    Patch patch;
    for (const NodePlace& place : code.places) {
        const Node& node = *place.node;
        std::string text = code.source.text.substr(node.begin, node.end - node.begin);
        const auto tokens = code.tokens(node);
        const auto number = std::ranges::find(tokens, std::to_string(old), &Token::text);
        if ((node.part == Part::simple || node.part == Part::expression) &&
            number != tokens.end() && !mentions(text, "\n") &&
            (old != std::ssize(all_directions) || place.parent().part != Part::loop)) {
            text.replace(number->begin - node.begin, number->text.size(), std::to_string(fresh));
            patch.push_back({&node, Where::instead, text});
        }
    }
    return patch;
}

std::vector<Shallowing> shallowings_of(const Code& code, const Edits& edits,
                                       std::optional<int> moves) {
    std::vector<Shallowing> all;
    for (int fewer = 2; moves && fewer <= 3; ++fewer) {
        for (const int offset : {0, 1, -1}) {
            const Patch patch = with_number_replaced(code, *moves + offset, fewer + offset);
            all.insert(all.end(), patch.empty() ? 0 : 1, {patch, fewer});
        }
    }
    for (const Edit& edit : edits) {
        const Change& full = edit.patch.front();
        const NodePlace& place = code.place_of(*full.node);
        const std::size_t number = full.text.rfind(std::to_string(moves.value_or(0)));
        if (edit.family == "depth 0" && place.parent().part == Part::branch &&
            !place.is_in_loop() && number != std::string::npos && all.size() < most_shallowings) {
            const std::string text =
                std::string(full.text).replace(number, std::to_string(*moves).size(), "2");
            all.push_back({{{full.node, full.where, text}}, 2, edit.patch});
        }
    }
    return all;
}

Patch changes_in(const std::vector<Shallowing>& shallowings, const Edits& edits) {
    Patch changes;
    for (const Shallowing& each : shallowings) {
        std::ranges::copy(each.patch, std::back_inserter(changes));
    }
    for (const Edit& edit : edits) {
        std::ranges::copy(edit.patch, std::back_inserter(changes));
    }
    return changes;
}

}  // namespace

Candidates::Candidates(Sandbox& sandbox, const Code& edited, std::optional<int> moves, int jobs)
    : code(edited),
      edits(likeliest_edits(code, moves)),
      shallowings(shallowings_of(code, edits, moves)),
      workbench(sandbox, code, changes_in(shallowings, edits), jobs),
      mends(mends_from(code, edits)) {
    std::erase_if(shallowings, [&](const Shallowing& each) {
        return !workbench.can_try(each.patch) || !workbench.can_try(each.full);
    });
    std::erase_if(mends, [&](const Mend& mend) { return !workbench.can_try(patch_of({mend})); });
    std::ranges::stable_sort(mends, {}, rank_of);
}

int rank_of(const Mend& mend) {
    return std::ranges::min(mend, {}, &Edit::rank)->rank;
}

}  // namespace kit2048
