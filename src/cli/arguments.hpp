// What a command accepts, and what the user gave it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/sentence.hpp"

namespace kit2048 {

struct Option {
    std::string name;
    std::string value;  // As --help names it. Empty for a switch.
    Sentence help;
};

// Each accessor throws an InputError for a value that is missing or out of range.
struct Arguments {
    std::string program;  // As the user typed it.
    std::vector<std::string> operands{};
    std::map<std::string, std::string> values{};

    bool has(const std::string& name) const { return values.contains(name); }
    std::optional<std::string> text(const std::string& name) const;
    const std::string& required(const std::string& name) const;
    std::optional<int> number(const std::string& name, int low, int high) const;
    std::optional<std::uint64_t> seed() const;
};

// Throws an InputError for an unknown option, and offers the nearest.
Arguments parse_arguments(const std::string& program, const std::vector<std::string>& words,
                          const std::vector<Option>& options);

// Takes one option out of the words before the command is known, and returns its value.
std::optional<std::string> take_option(std::vector<std::string>& words, const std::string& name);

}  // namespace kit2048
