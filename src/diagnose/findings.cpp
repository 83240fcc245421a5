#include "diagnose/findings.hpp"

#include <algorithm>
#include <set>

#include "generator/coverage.hpp"
#include "reference/methods.hpp"
#include "reference/symmetry.hpp"
#include "reference/vocabulary.hpp"

namespace kit2048 {
namespace {

using Observations = std::vector<Observation>;

// Whether all failures have the trait, and it means something because some passes lack it.
bool fails_only_when(const Observations& all,
                     const std::function<bool(const Observation&)>& trait) {
    return std::ranges::all_of(
               all, [&](const Observation& seen) { return !seen.failed() || trait(seen); }) &&
           std::ranges::any_of(
               all, [&](const Observation& seen) { return !seen.failed() && !trait(seen); });
}

// Each by_ function returns a sentence, which is empty if it has nothing to say.
Sentence by_direction(const Observations& all) {
    std::vector<Direction> right;
    std::vector<Direction> wrong;
    for (const Direction direction : directions_by_axis) {
        const bool fails = std::ranges::any_of(all, [&](const Observation& seen) {
            return seen.item.direction == direction && seen.failed();
        });
        (fails ? wrong : right).push_back(direction);
    }
    if (all.front().item.moves || right.empty()) {
        return Sentence();
    }
    constexpr std::array by_count{phrase("{good} is right; {bad} are not."),
                                  phrase("{good} are right; {bad} are not."),
                                  phrase("{good} are right; {bad} is not.")};
    return say(by_count.at(right.size() - 1), {{"good", spoken(right)}, {"bad", spoken(wrong)}});
}

Sentence by_size(const Observations& all) {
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
        return say("Fails only at N = {size}.", {{"size", smallest}});
    }
    const auto odd = std::ranges::count_if(failing, [](int size) { return size % 2 == 1; });
    if (failing.size() >= 5 && (odd == 0 || odd == std::ssize(failing))) {
        return odd == 0 ? say("Fails only when N is even.") : say("Fails only when N is odd.");
    }
    if (smallest > 5 && failing.size() > 1) {
        return say("Fails only when N is {size} or more.", {{"size", smallest}});
    }
    return Sentence();
}

Sentence by_error_sign(const Observations& all) {
    const auto moves = all.front().item.moves;
    const auto always = [&](auto compare) {
        return std::ranges::all_of(all, [&](const Observation& seen) {
            return !seen.failed() || (seen.actual && compare(*seen.actual, seen.expected));
        });
    };
    if (!moves || (!always(std::less()) && !always(std::greater()))) {
        return Sentence();
    }
    if (always(std::greater())) {
        return say("A wrong answer is always too large.");
    }
    if (!fails_only_when(all, [](const Observation& seen) {
            return seen.item.moves > 0 && needs_every_move(seen.item.board, *seen.item.moves);
        })) {
        return say("A wrong answer is always too small.");
    }
    const bool same_moves =
        std::ranges::all_of(all, [&](const Observation& seen) { return seen.item.moves == moves; });
    if (same_moves && moves == 5) {
        return say(
            "A wrong answer is always too small, and comes only when all five moves are needed.");
    }
    return same_moves && moves == 10 ? say("A wrong answer is always too small, and comes only "
                                           "when all ten moves are needed.")
                                     : say("A wrong answer is always too small, and comes only "
                                           "when all the moves are needed.");
}

Sentence by_frozen_board(const Observations& all) {
    const auto is_frozen = [](const Observation& seen) {
        return std::ranges::all_of(all_directions, [&](Direction direction) {
            return four_directions(seen.item.board, direction) == seen.item.board;
        });
    };
    return fails_only_when(all, is_frozen) ? say("Fails only on boards where no move is possible.")
                                           : Sentence();
}

Sentence by_large_tile(const Observations& all) {
    const auto passes_input_limit = [](const Observation& seen) {
        return std::ranges::any_of(seen.expected,
                                   [](int tile) { return tile > largest_input_tile; });
    };
    return fails_only_when(all, passes_input_limit)
               ? say("Fails only when a tile grows past 1024. The input stops there, but merges do "
                     "not.")
               : Sentence();
}

Sentence by_orientation(Observations& all, const Observation& example, const Probe& probe) {
    const Case& item = example.item;
    bool differs = false;
    for (int orientation = 1; orientation < orientation_count; ++orientation) {
        const Direction direction =
            item.moves ? item.direction : oriented(item.direction, orientation);
        all.push_back(probe({oriented(item.board, orientation), direction, item.moves}));
        differs =
            differs || !all.back().failed() || (item.moves && all.back().actual != example.actual);
    }
    return differs ? say("The answer changes when the board is turned or mirrored, and a right one "
                         "would not.")
                   : Sentence();
}

}  // namespace

std::vector<Sentence> find_patterns(Observations& observations, const Observation& example,
                                    const Probe& probe) {
    observations.push_back(example);
    const Sentence turned = by_orientation(observations, example, probe);
    const Sentence direction = by_direction(observations);
    std::vector sentences{direction.empty() ? turned : direction, by_size(observations),
                          by_frozen_board(observations), by_large_tile(observations),
                          by_error_sign(observations)};
    std::erase_if(sentences, std::mem_fn(&Sentence::empty));
    return sentences;
}

std::vector<Sentence> describe_turn(const Observations& observations) {
    constexpr std::array<const char*, orientation_count> effects{
        phrase("It does not change the board."),
        "",
        phrase("It makes half a turn."),
        phrase("It turns anticlockwise."),
        phrase("It mirrors left and right."),
        phrase("It mirrors in the rising diagonal."),
        phrase("It mirrors top and bottom."),
        phrase("It swaps rows and columns, which mirrors in the falling diagonal.")};
    std::vector<Sentence> sentences;
    for (int orientation = 0; orientation < orientation_count; ++orientation) {
        if (std::ranges::all_of(observations, [&](const Observation& seen) {
                return seen.actual == oriented(seen.item.board, orientation).cells();
            })) {
            sentences.push_back(
                joined({say(effects.at(orientation)),
                        say("In a clockwise turn, the top row becomes the right-hand column.")}));
        }
    }
    if (std::ranges::any_of(observations, [](const Observation& seen) {
            return seen.actual && !std::ranges::is_permutation(*seen.actual, seen.expected);
        })) {
        sentences.push_back(joined({say("Some tiles are lost. Read from one board, write to "
                                        "another, and give every cell a "
                                        "place of its own."),
                                    see("turning-in-place")}));
    }
    return sentences;
}

Sentence state_not_reset() {
    return say("Right alone, wrong after another case: something is not reset between cases.");
}

}  // namespace kit2048
