#include "cli/arguments.hpp"

#include <charconv>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include "base/input_error.hpp"
#include "base/names.hpp"
#include "base/text.hpp"
#include "reference/problems/words.hpp"

namespace kit2048 {
namespace po = boost::program_options;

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
    // No abbreviations: a later option could change what one means.
    namespace style = po::command_line_style;
    Arguments arguments{program};
    try {
        const auto parsed =
            po::command_line_parser(words)
                .options(description)
                .style(style::allow_long | style::long_allow_adjacent | style::long_allow_next)
                .run();
        for (const po::option& option : parsed.options) {
            const std::string value = option.value.empty() ? "" : option.value.front();
            if (option.string_key.empty()) {
                arguments.operands.push_back(value);
            } else if (value.starts_with("--") || (!option.value.empty() && value.empty())) {
                throw InputError(say("--{option} needs a value", {{"option", option.string_key}}));
            } else if (!arguments.values.emplace(option.string_key, value).second) {
                throw InputError(say("--{option} is given twice", {{"option", option.string_key}}));
            }
        }
    } catch (const po::unknown_option& error) {
        throw_unknown(phrase("option"),
                      error.get_option_name().substr(0, error.get_option_name().find('=')), known);
    } catch (const po::error& error) {
        throw InputError(sentence_of(error));
    }
    return arguments;
}

}  // namespace kit2048
