#include "diagnose/findings.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "base/names.hpp"
#include "generator/coverage.hpp"
#include "reference/methods.hpp"
#include "reference/symmetry.hpp"

namespace kit2048 {
namespace {

using Observations = std::vector<Observation>;

// Each function returns a sentence, or nothing if it has nothing to say.
using Finding = std::optional<std::string>;

// Whether all failures have the trait, and it means something because some passes lack it.
bool fails_only_when(const Observations& all,
                     const std::function<bool(const Observation&)>& trait) {
    return std::ranges::all_of(
               all, [&](const Observation& seen) { return !seen.failed() || trait(seen); }) &&
           std::ranges::any_of(
               all, [&](const Observation& seen) { return !seen.failed() && !trait(seen); });
}

Finding by_direction(const Observations& all) {
    std::vector<std::string> right;
    std::vector<std::string> wrong;
    for (const Direction direction :
         {Direction::left, Direction::right, Direction::up, Direction::down}) {
        const bool fails = std::ranges::any_of(all, [&](const Observation& seen) {
            return seen.item.direction == direction && seen.failed();
        });
        (fails ? wrong : right).push_back(name_of(direction));
    }
    if (all.front().item.moves || right.empty()) {
        return std::nullopt;
    }
    return fmt::format("{} {} right; {} {} not.", spoken_list(right),
                       right.size() == 1 ? "is" : "are", spoken_list(wrong),
                       wrong.size() == 1 ? "is" : "are");
}

Finding by_size(const Observations& all) {
    std::set<int> failing;
    std::set<int> tried;
    for (const Observation& seen : all) {
        tried.insert(seen.item.board.size());
        if (seen.failed()) {
            failing.insert(seen.item.board.size());
        }
    }
    const int smallest = *failing.begin();
    // A rare bug may show on just one board, whose size then says nothing, unless it is an extreme.
    if (failing.size() == 1 && tried.size() > 2 && (smallest == 1 || smallest == *tried.rbegin())) {
        return fmt::format("Fails only at N = {}.", smallest);
    }
    const auto odd = std::ranges::count_if(failing, [](int size) { return size % 2 == 1; });
    if (failing.size() >= 5 && (odd == 0 || odd == std::ssize(failing))) {
        return fmt::format("Fails only when N is {}.", odd == 0 ? "even" : "odd");
    }
    if (smallest > 5 && failing.size() > 1) {
        return fmt::format("Fails only when N is {} or more.", smallest);
    }
    return std::nullopt;
}

Finding by_error_sign(const Observations& all) {
    const auto moves = all.front().item.moves;
    const auto always = [&](auto compare) {
        return std::ranges::all_of(all, [&](const Observation& seen) {
            return !seen.failed() || (seen.actual && compare(*seen.actual, seen.expected));
        });
    };
    if (!moves || (!always(std::less()) && !always(std::greater()))) {
        return std::nullopt;
    }
    if (always(std::greater())) {
        return "A wrong answer is always too large.";
    }
    if (!fails_only_when(all, [](const Observation& seen) {
            return seen.item.moves > 0 && needs_every_move(seen.item.board, *seen.item.moves);
        })) {
        return "A wrong answer is always too small.";
    }
    const bool same_moves =
        std::ranges::all_of(all, [&](const Observation& seen) { return seen.item.moves == moves; });
    const std::string count = !same_moves   ? "the"
                              : moves == 5  ? "five"
                              : moves == 10 ? "ten"
                                            : "the";
    return "A wrong answer is always too small, and comes only when all " + count +
           " moves are needed.";
}

Finding by_frozen_board(const Observations& all) {
    const auto is_frozen = [](const Observation& seen) {
        return std::ranges::all_of(all_directions, [&](Direction direction) {
            return four_directions(seen.item.board, direction) == seen.item.board;
        });
    };
    return fails_only_when(all, is_frozen)
               ? Finding("Fails only on boards where no move is possible.")
               : std::nullopt;
}

Finding by_large_tile(const Observations& all) {
    const auto passes_input_limit = [](const Observation& seen) {
        return std::ranges::any_of(seen.expected,
                                   [](int tile) { return tile > largest_input_tile; });
    };
    return fails_only_when(all, passes_input_limit)
               ? Finding(
                     "Fails only when a tile grows past 1024. The input stops there, but merges do "
                     "not.")
               : std::nullopt;
}

Finding by_orientation(Observations& all, const Observation& example, const Probe& probe) {
    const Case& item = example.item;
    bool differs = false;
    for (int orientation = 1; orientation < orientation_count; ++orientation) {
        const Direction direction =
            item.moves ? item.direction : oriented(item.direction, orientation);
        all.push_back(probe({oriented(item.board, orientation), direction, item.moves}));
        differs =
            differs || !all.back().failed() || (item.moves && all.back().actual != example.actual);
    }
    return differs ? Finding(
                         "The answer changes when the board is turned or mirrored, and a right one "
                         "would not.")
                   : std::nullopt;
}

}  // namespace

std::vector<std::string> find_patterns(Observations& observations, const Observation& example,
                                       const Probe& probe) {
    observations.push_back(example);
    const Finding turned = by_orientation(observations, example, probe);
    const Finding direction = by_direction(observations);
    std::vector<std::string> sentences;
    for (const Finding& finding :
         {direction ? direction : turned, by_size(observations), by_frozen_board(observations),
          by_large_tile(observations), by_error_sign(observations)}) {
        if (finding) {
            sentences.push_back(*finding);
        }
    }
    return sentences;
}

}  // namespace kit2048
