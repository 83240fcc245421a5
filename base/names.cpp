#include "base/names.hpp"

#include <algorithm>
#include <numeric>

#include "base/input_error.hpp"
#include "base/text.hpp"

namespace kit2048 {
namespace {

// Levenshtein's: the fewest characters to insert, delete or replace.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == to[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

void throw_unknown(std::string_view kind, std::string_view name,
                   const std::vector<std::string>& known) {
    const std::string typed = lower_case(name);
    const auto distance = [&](const std::string& candidate) {
        const bool abbreviated = typed.size() >= 3 && candidate.find(typed) != std::string::npos;
        return abbreviated ? 1 : edit_distance(typed, candidate);
    };
    const Sentence unknown =
        say("there is no {kind} {name}.", {{"kind", say(kind)}, {"name", in_quotes(name)}});
    const auto nearest = std::ranges::min_element(known, {}, distance);
    const bool is_near = nearest != known.end() && distance(*nearest) <= (nearest->size() + 1) / 2;
    const Sentence offer =
        is_near ? say("Did you mean '{name}'?", {{"name", *nearest}}) : Sentence();
    const Sentence choices =
        say("The choices are {names}.", {{"names", listed({known.begin(), known.end()})}});
    throw InputError(joined({joined({unknown, offer}), choices}, "\n"));
}

}  // namespace kit2048
