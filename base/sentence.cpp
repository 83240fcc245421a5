#include "base/sentence.hpp"

#include <algorithm>

namespace kit2048 {

struct Sentence::Parts {
    enum class Kind { verbatim, pattern, sequence, column };

    Kind kind;
    std::string text;  // For a sequence, the separator.
    std::vector<Argument> arguments{};
    std::size_t width = 0;
};

namespace {

using Kind = Sentence::Parts::Kind;

Sentence made_of(Sentence::Parts parts) {
    Sentence sentence;
    sentence.parts = std::make_shared<const Sentence::Parts>(std::move(parts));
    return sentence;
}

// In one pass, so that braces in a student's text are never taken for a name.
std::string filled_in(std::string_view pattern, const std::vector<Argument>& arguments) {
    std::string words;
    while (!pattern.empty()) {
        const auto named = std::ranges::find_if(arguments, [&](const Argument& argument) {
            return pattern.starts_with('{') && pattern.substr(1).starts_with(argument.name + '}');
        });
        if (named == arguments.end()) {
            words += pattern.front();
            pattern.remove_prefix(1);
        } else {
            words += in_words(named->value);
            pattern.remove_prefix(named->name.size() + 2);
        }
    }
    return words;
}

}  // namespace

Sentence::Sentence(std::string verbatim) {
    if (!verbatim.empty()) {
        *this = made_of({Kind::verbatim, std::move(verbatim)});
    }
}

Sentence say(std::string_view pattern, const std::vector<Argument>& arguments) {
    return pattern.empty() ? Sentence() : made_of({Kind::pattern, std::string(pattern), arguments});
}

Sentence say_counted(long long count, std::string_view one, std::string_view many,
                     std::vector<Argument> arguments) {
    arguments.push_back({"count", count});
    return say(count == 1 ? one : many, arguments);
}

Sentence listed(const std::vector<Sentence>& items) {
    if (items.size() < 2) {
        return joined(items);
    }
    return say("{others} and {last}", {{"others", joined({items.begin(), items.end() - 1}, ", ")},
                                       {"last", items.back()}});
}

Sentence joined(const std::vector<Sentence>& sentences, std::string_view separator) {
    Sentence::Parts parts{Kind::sequence, std::string(separator)};
    for (const Sentence& sentence : sentences) {
        if (!sentence.empty()) {
            parts.arguments.push_back({"", sentence});
        }
    }
    return parts.arguments.empty() ? Sentence() : made_of(parts);
}

Sentence in_column(const Sentence& sentence, std::size_t width) {
    return made_of({Kind::column, "", {{"", sentence}}, width});
}

std::string in_words(const Sentence& sentence) {
    if (sentence.empty()) {
        return "";
    }
    const auto& [kind, text, arguments, width] = *sentence.parts;
    if (kind == Kind::pattern || kind == Kind::verbatim) {
        return kind == Kind::pattern ? filled_in(text, arguments) : text;
    }
    std::string words;
    for (const Argument& each : arguments) {
        words += (&each == arguments.data() ? "" : text) + in_words(each.value);
    }
    words.resize(std::max(words.size(), width), ' ');
    return words;
}

}  // namespace kit2048
