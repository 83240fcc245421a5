#include "diagnose/findings.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "reference/problems/answer.hpp"
#include "reference/solver/any_game.hpp"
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
Sentence by_direction(const Problem& problem, const Observations& all) {
    std::vector<Direction> correct;
    std::vector<Direction> wrong;
    for (const Direction direction : directions_by_axis) {
        const bool fails = std::ranges::any_of(all, [&](const Observation& seen) {
            return seen.item.direction == direction && seen.failed();
        });
        (fails ? wrong : correct).push_back(direction);
    }
    if (problem.search || problem.moves.max > 1 || correct.empty()) {
        return Sentence();
    }
    constexpr std::array by_count{
        phrase("The move {good} is correct; the moves {bad} are wrong."),
        phrase("The moves {good} are correct; the moves {bad} are wrong."),
        phrase("The moves {good} are correct; the move {bad} is wrong.")};
    return say(by_count.at(correct.size() - 1),
               {{"good", spoken(correct)}, {"bad", spoken(wrong)}});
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
        return say("Of the boards tried, it fails only at N = {size}.", {{"size", smallest}});
    }
    const auto odd = std::ranges::count_if(failing, [](int size) { return size % 2 == 1; });
    if (failing.size() >= 5 && (odd == 0 || odd == std::ssize(failing))) {
        return odd == 0 ? say("Of the boards tried, it fails only when N is even.")
                        : say("Of the boards tried, it fails only when N is odd.");
    }
    if (smallest > 5 && failing.size() > 1) {
        return say("Of the boards tried, it fails only when N is {size} or more.",
                   {{"size", smallest}});
    }
    return Sentence();
}

Sentence by_error_sign(const Game& game, const Observations& all) {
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
        return say("Every wrong answer seen is too large.");
    }
    const bool is_one_short = std::ranges::all_of(all, [&](const Observation& seen) {
        const int fewer = std::max(seen.item.moves.value() - 1, 0);
        return !seen.failed() || seen.actual->front() == best_in(game, seen.item.board, fewer);
    });
    return is_one_short
               ? say("Every wrong answer seen is too small: it is the answer for one move fewer.")
               : say("Every wrong answer seen is too small.");
}

Sentence by_frozen_board(const Rules& rules, const Observations& all) {
    const auto is_frozen = [&](const Observation& seen) {
        return std::ranges::all_of(all_directions, [&](Direction direction) {
            return move_of(rules)(seen.item.board, direction) == seen.item.board;
        });
    };
    return fails_only_when(all, is_frozen)
               ? say("Of the boards tried, it fails only on boards where no move is possible.")
               : Sentence();
}

Sentence by_large_tile(const Problem& problem, const Observations& all) {
    const auto passes_input_limit = [&](const Observation& seen) {
        return std::ranges::any_of(seen.expected, [&](int tile) {
            return tile > problem.largest_tile && tile != problem.rules.rock;
        });
    };
    return !problem.asks(Datum::score) && fails_only_when(all, passes_input_limit)
               ? say("Of the boards tried, it fails only when a tile grows past {largest}. The "
                     "input "
                     "stops there, but merges do not.",
                     {{"largest", problem.largest_tile}})
               : Sentence();
}

// What a variant adds to the usual game.
std::vector<Sentence> by_new_rule(const Problem& problem, const Observations& all) {
    using Trait = std::function<bool(const Observation&)>;
    const std::vector<std::pair<const char*, Trait>> traits{
        {phrase("Of the boards tried, it fails only on those that are not square."),
         [](const Observation& seen) { return !seen.item.board.is_square(); }},
        {phrase("Of the boards tried, it fails only on those with a rock."),
         [&](const Observation& seen) {
             return without_rocks(problem.rules, seen.item.board) != seen.item.board;
         }},
        {phrase("Of the inputs tried, it fails only on those with more than one move."),
         [](const Observation& seen) { return !seen.item.later.empty(); }}};
    std::vector<Sentence> sentences;
    sentences.reserve(traits.size());
    for (const auto& [words, trait] : traits) {
        sentences.push_back(fails_only_when(all, trait) ? say(words) : Sentence());
    }
    const auto has_right_board = [&](const Observation& seen) {
        return seen.actual && part_of(problem, seen.item, *seen.actual, Datum::board) ==
                                  part_of(problem, seen.item, seen.expected, Datum::board);
    };
    if (problem.asks(Datum::board) && std::ranges::all_of(all, has_right_board)) {
        sentences.push_back(
            say("Every board that it printed is correct. Only the number beside it is not."));
    }
    return sentences;
}

Sentence by_orientation(const Problem& problem, Observations& all, const Observation& example,
                        const Probe& probe) {
    const Case& item = example.item;
    bool differs = false;
    for (int orientation = 1; orientation < orientation_count; ++orientation) {
        Case turned{oriented(item.board, orientation),
                    item.moves ? item.direction : oriented(item.direction, orientation), item.moves,
                    item.later};
        for (Direction& direction : turned.later) {
            direction = oriented(direction, orientation);
        }
        if (!item.board.is_square() && !is_legal(problem, {turned})) {
            continue;
        }
        all.push_back(probe(turned));
        differs =
            differs || !all.back().failed() || (item.moves && all.back().actual != example.actual);
    }
    return differs
               ? say("The answer changes when the board is turned or mirrored, and a correct one "
                     "would not.")
               : Sentence();
}

// What no search could print. Beside that, any pattern would be chance.
std::vector<Sentence> impossible_answers(const Problem& problem, const Observations& all) {
    std::vector<Sentence> sentences;
    const auto failure = [&](const std::function<bool(int, const Board&)>& is_impossible) {
        return std::ranges::find_if(all, [&](const Observation& seen) {
            return seen.item.moves && seen.actual && !problem.asks(Datum::score) &&
                   is_impossible(seen.actual->at(0), seen.item.board);
        });
    };
    const auto no_tile = failure(
        [&](int answer, const Board&) { return answer != 0 && !problem.rules.is_tile(answer); });
    const auto too_much = failure([&](int answer, const Board& board) {
        const Line cells = without_rocks(problem.rules, board).cells();
        return answer > std::reduce(cells.begin(), cells.end());
    });
    const bool never_changes =
        all.size() > 2 && all.front().actual &&
        std::ranges::all_of(
            all, [&](const Observation& seen) { return seen.actual == all.front().actual; }) &&
        std::ranges::any_of(
            all, [&](const Observation& seen) { return seen.expected != all.front().expected; });
    if (never_changes) {
        sentences.push_back(say("Its answer never changes: it is the same on every board tried."));
    }
    if (no_tile != all.end()) {
        sentences.push_back(say(
            problem.rules.merge == Merge::doubling
                ? phrase("It printed {answer}, which is no tile: every tile is a power of two, "
                         "from 2 up.")
                : phrase(
                      "It printed {answer}, which is no tile: every tile is a Fibonacci number."),
            {{"answer", no_tile->actual->front()}}));
    } else if (too_much != all.end() && !never_changes) {
        sentences.push_back(
            say("On one board it printed {answer}, which exceeds the sum of all the tiles. No "
                "moves can make that.",
                {{"answer", too_much->actual->front()}}));
    }
    return sentences;
}

}  // namespace

std::vector<Sentence> find_patterns(const Problem& problem, Observations& observations,
                                    const Observation& example, const Probe& probe) {
    observations.push_back(example);
    if (const auto sentences = impossible_answers(problem, observations); !sentences.empty()) {
        return sentences;
    }
    const Sentence turned = by_orientation(problem, observations, example, probe);
    const Sentence direction = by_direction(problem, observations);
    std::vector sentences{direction.empty() ? turned : direction,
                          problem.game().has_rectangles ? Sentence() : by_size(observations),
                          by_frozen_board(problem.rules, observations),
                          by_large_tile(problem, observations),
                          by_error_sign(problem.game(), observations)};
    std::ranges::copy(by_new_rule(problem, observations), std::back_inserter(sentences));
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
    const auto repeats_a_row = [](const Observation& seen) {
        const int size = seen.item.board.size();
        return seen.actual && seen.actual->size() == seen.expected.size() &&
               std::equal(seen.actual->begin() + size, seen.actual->end(), seen.actual->begin());
    };
    if (std::ranges::all_of(observations, repeats_a_row)) {
        sentences.push_back(
            say("Every row of its result is the same. Are they all one and the same row? Make each "
                "anew."));
    } else if (std::ranges::any_of(observations, [](const Observation& seen) {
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
    return say(
        "Correct alone, wrong after another case. Look for something that is kept from one case to "
        "the next, or is never initialised.");
}

}  // namespace kit2048
