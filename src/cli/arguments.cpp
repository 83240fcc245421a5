#include "cli/arguments.hpp"

#include <algorithm>
#include <charconv>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include "base/input_error.hpp"
#include "base/names.hpp"
#include "base/text.hpp"
#include "reference/problems/words.hpp"

namespace kit2048 {
namespace po = boost::program_options;
namespace {

// No abbreviations: a later option could change what one means.
std::vector<po::option> options_in(const std::vector<std::string>& words,
                                   const po::options_description& description) {
    namespace style = po::command_line_style;
    try {
        return po::command_line_parser(words)
            .options(description)
            .style(style::allow_long | style::long_allow_adjacent | style::long_allow_next)
            .allow_unregistered()
            .run()
            .options;
    } catch (const po::error& error) {
        throw InputError(sentence_of(error));
    }
}

}  // namespace

std::optional<std::string> Arguments::text(const std::string& name) const {
    return has(name) ? std::optional(values.at(name)) : std::nullopt;
}

const std::string& Arguments::required(const std::string& name) const {
    if (!has(name)) {
        throw InputError(say("--{option} is needed. See --help.", {{"option", name}}));
    }
    return values.at(name);
}

std::optional<int> Arguments::number(const std::string& name, int low, int high) const {
    return has(name) ? std::optional(number_within(values.at(name), "--" + name, low, high))
                     : std::nullopt;
}

// Not left to Program_options, which wraps -1 round without a word.
std::optional<std::uint64_t> Arguments::seed() const {
    if (!has("seed")) {
        return std::nullopt;
    }
    const std::string& word = values.at("seed");
    std::uint64_t seed = 0;
    const auto [stop, error] = std::from_chars(word.data(), word.data() + word.size(), seed);
    if (error != std::errc() || stop != word.data() + word.size()) {
        throw InputError(say("--seed must be a whole number from 0 to {largest}, not {word}",
                             {{"largest", UINT64_MAX}, {"word", in_quotes(word)}}));
    }
    return seed;
}

Arguments parse_arguments(const std::string& program, const std::vector<std::string>& words,
                          const std::vector<Option>& options) {
    po::options_description description;
    std::vector<std::string> known;
    for (const Option& option : options) {
        known.push_back("--" + option.name);
        if (option.value.empty()) {
            description.add_options()(option.name.c_str(), "");
        } else {
            description.add_options()(option.name.c_str(), po::value<std::string>(), "");
        }
    }
    Arguments arguments{program};
    for (const po::option& option : options_in(words, description)) {
        const std::string value = option.value.empty() ? "" : option.value.front();
        if (option.string_key.empty()) {
            arguments.operands.push_back(value);
        } else if (option.unregistered) {
            throw_unknown(phrase("option"), "--" + option.string_key, known);
        } else if (value.starts_with("--") || (!option.value.empty() && value.empty())) {
            throw InputError(say("--{option} needs a value", {{"option", option.string_key}}));
        } else if (!arguments.values.emplace(option.string_key, value).second) {
            throw InputError(say("--{option} is given twice", {{"option", option.string_key}}));
        }
    }
    return arguments;
}

std::optional<std::string> take_option(std::vector<std::string>& words, const std::string& name) {
    po::options_description description;
    description.add_options()(name.c_str(), po::value<std::string>()->implicit_value(""), "");
    for (const po::option& option : options_in(words, description)) {
        if (option.string_key == name) {
            const auto given = std::ranges::search(words, option.original_tokens);
            words.erase(given.begin(), given.end());
            return option.value.empty() ? "" : option.value.front();
        }
    }
    return std::nullopt;
}

}  // namespace kit2048
