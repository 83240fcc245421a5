// The `input` and `output` of a problem file, taken apart.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kit2048 {

// What stands between braces.
enum class Datum { size, rows, columns, board, count, moves, case_number, largest, score };

// "Case" is all `before`, and "#{case}:" has all three parts.
struct PatternWord {
    std::string before;
    std::optional<Datum> datum{};
    std::string after{};

    bool operator==(const PatternWord&) const = default;
};

using PatternLine = std::vector<PatternWord>;
using Pattern = std::vector<PatternLine>;  // {board} has a line to itself.

// Throws an InputError for a datum that is not `allowed`, or that comes twice.
Pattern parse_pattern(std::string_view text, const std::vector<Datum>& allowed);

std::string pattern_text(const Pattern& pattern);

// "{rows}", say.
std::string name_of(Datum datum);

// In the order in which they come.
std::vector<Datum> data_in(const Pattern& pattern);

bool holds(const Pattern& pattern, Datum datum);
bool is_board(const PatternLine& line);

}  // namespace kit2048
