#include "reference/problems/problem_checks.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "reference/problems/words.hpp"
#include "reference/solver/any_game.hpp"

namespace kit2048 {
namespace {

constexpr double most_tuned_work = 1 << 30;
constexpr double most_plain_work = 1 << 24;
constexpr int most_numbers_in_an_input = 500'000;
// A tile is merged some thirty times at most, so the score stays below 2^31.
constexpr long long largest_scored_sum = 1 << 26;

Sentence needs(Datum datum, const Sentence& reason) {
    return say("input must hold {name}, {reason}", {{"name", name_of(datum)}, {"reason", reason}});
}

Sentence flaw_in_sizes(const Problem& problem) {
    const auto has = [&](Datum datum) { return holds(problem.input, datum); };
    const Sentence varies = say("since the size of the board varies");
    if (!problem.columns) {
        return problem.rows.is_fixed() || has(Datum::size) || has(Datum::rows) ||
                       has(Datum::columns)
                   ? Sentence()
                   : needs(Datum::size, varies);
    }
    if (has(Datum::size) && problem.game().has_rectangles) {
        return say("{name} is for a square board, and columns is set",
                   {{"name", name_of(Datum::size)}});
    }
    return !problem.rows.is_fixed() && !has(Datum::rows)          ? needs(Datum::rows, varies)
           : !problem.columns->is_fixed() && !has(Datum::columns) ? needs(Datum::columns, varies)
                                                                  : Sentence();
}

// A program must know how much to read before it comes to it.
Sentence flaw_in_order(const Pattern& input) {
    const std::vector<Datum> data = data_in(input);
    using enum Datum;
    for (const auto& [first, second] : {std::pair(size, board), std::pair(rows, board),
                                        std::pair(columns, board), std::pair(count, moves)}) {
        if (holds(input, first) &&
            std::ranges::find(data, first) > std::ranges::find(data, second)) {
            return say("{first} must come before {second}",
                       {{"first", name_of(first)}, {"second", name_of(second)}});
        }
    }
    return {};
}

Sentence flaw_in_words(const Problem& problem) {
    const bool is_counted = problem.moves.is_fixed() || holds(problem.input, Datum::count);
    for (const PatternLine& line : problem.input) {
        for (const PatternWord& word : line) {
            if (word.datum ? !(word.before + word.after).empty() : !is_one_word(word.before)) {
                return say("in an input, only spaces may stand between values, unlike in {word}",
                           {{"word", in_quotes(pattern_text({{word}}))}});
            }
            if (word.datum == Datum::moves && !is_counted && &word != &line.back()) {
                return needs(Datum::count, say("unless the moves end their line"));
            }
        }
    }
    return {};
}

Sentence flaw_in_input(const Problem& problem) {
    const auto has = [&](Datum datum) { return holds(problem.input, datum); };
    if (!has(Datum::board)) {
        return needs(Datum::board, say("or there is nothing to play on"));
    }
    if (problem.search && (has(Datum::moves) || has(Datum::count))) {
        return say("the input of a search gives no moves, so it cannot hold {name}",
                   {{"name", name_of(has(Datum::moves) ? Datum::moves : Datum::count)}});
    }
    if (!problem.search && !has(Datum::moves)) {
        return needs(Datum::moves, say("unless search is set"));
    }
    for (const Sentence& flaw :
         {flaw_in_sizes(problem), flaw_in_order(problem.input), flaw_in_words(problem)}) {
        if (!flaw.empty()) {
            return flaw;
        }
    }
    return {};
}

Sentence flaw_in_output(const Problem& problem) {
    const std::vector<Argument> names{{"board", name_of(Datum::board)},
                                      {"largest", name_of(Datum::largest)},
                                      {"score", name_of(Datum::score)}};
    const int numbers =
        (problem.asks(Datum::largest) ? 1 : 0) + (problem.asks(Datum::score) ? 1 : 0);
    if (problem.search && (numbers != 1 || problem.asks(Datum::board))) {
        return say("the output of a search holds one of {largest} and {score}, and no {board}",
                   names);
    }
    return numbers == 0 && !problem.asks(Datum::board)
               ? say("output must hold {board}, {largest} or {score}", names)
               : Sentence();
}

std::optional<ProblemFlaw> flaw_in_limits(const Problem& problem) {
    const int cells = problem.rows.max * problem.column_range().max;
    const double most = suits_tuned_solver(problem.game()) ? most_tuned_work : most_plain_work;
    int deepest = problem.search.value_or(0);
    while (deepest > 0 && search_work(cells, deepest) * problem.most_cases() > most) {
        --deepest;
    }
    if (deepest < problem.search.value_or(0)) {
        return ProblemFlaw{
            "search",
            say("this search is too large to answer in reasonable time. With these rules, "
                "sizes and cases, the most moves that the kit can search is {count}.",
                {{"count", deepest}})};
    }
    if ((cells + problem.moves.max) * problem.most_cases() > most_numbers_in_an_input) {
        return ProblemFlaw{"cases",
                           say("with so many cases an input could hold over {count} values",
                               {{"count", most_numbers_in_an_input}})};
    }
    if (problem.asks(Datum::score) &&
        static_cast<long long>(cells) * problem.largest_tile > largest_scored_sum) {
        return ProblemFlaw{
            "largest_tile",
            say("with so large a tile on so many cells, the score might not fit in 32 bits")};
    }
    return std::nullopt;
}

}  // namespace

std::optional<ProblemFlaw> flaw_in(const Problem& problem) {
    if (const Sentence cause = flaw_in_input(problem); !cause.empty()) {
        return ProblemFlaw{"input", cause};
    }
    if (const Sentence cause = flaw_in_output(problem); !cause.empty()) {
        return ProblemFlaw{"output", cause};
    }
    return flaw_in_limits(problem);
}

}  // namespace kit2048
