#include "reference/problems/read.hpp"

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "reference/problems/given.hpp"
#include "reference/problems/words.hpp"

namespace kit2048 {
namespace {

constexpr int most_readable_cases = 100'000;

struct CaseReader {
    const Problem& problem;
    InputLines& lines;
    int number;
    int count;
    Given given{problem};

    Sentence about(const PatternLine& line) const {
        std::vector<Sentence> names;
        for (const PatternWord& word : line) {
            names.push_back(word.datum ? spoken(*word.datum, problem) : in_quotes(word.before));
        }
        return problem.cases ? say("{what} of case {number} of {count}",
                                   {{"what", listed(names)}, {"number", number}, {"count", count}})
                             : listed(names);
    }

    // Unless an earlier line has said how many moves there are, this line's length does.
    int moves_on(const PatternLine& line) const {
        const bool is_known = holds(problem.input, Datum::count) ? !holds({line}, Datum::count)
                                                                 : problem.moves.is_fixed();
        InputLines ahead = lines;
        const auto found = std::ssize(next_words(ahead)) - std::ssize(line) + 1;
        return is_known ? given.count
                        : Range{1, longest_sequence}.nearest_to(static_cast<int>(found));
    }

    void take(const PatternWord& wanted, const std::string& word) {
        if (!wanted.datum) {
            if (word != wanted.before) {
                throw InputError(
                    say("expected {expected}, found {found}",
                        {{"expected", in_quotes(wanted.before)}, {"found", in_quotes(word)}}));
            }
        } else if (wanted.datum == Datum::moves) {
            given.moves.push_back(direction_named(word, problem));
        } else {
            given.set(*wanted.datum,
                      number_within(
                          word, spoken(*wanted.datum, problem), 1,
                          wanted.datum == Datum::count ? longest_sequence : widest_readable_board));
        }
    }

    void read_line(const PatternLine& line) {
        const int moves = holds({line}, Datum::moves) ? moves_on(line) : 1;
        const Words words =
            expect_words(lines, static_cast<int>(line.size()) - 1 + moves, about(line));
        auto word = words.begin();
        for (const PatternWord& wanted : line) {
            for (int i = 0; i < (wanted.datum == Datum::moves ? moves : 1); ++i) {
                take(wanted, *word++);
            }
        }
        if (holds({line}, Datum::count) && holds({line}, Datum::moves) && moves != given.count) {
            throw InputError(say("the number of moves K is {count}, but the line gives {found}",
                                 {{"count", given.count}, {"found", moves}}));
        }
    }

    Case read() {
        const Sentence name =
            problem.cases ? say("case {number}", {{"number", number}}) : say("the board");
        Case item{.board = Board(), .moves = problem.search};
        for (const PatternLine& line : problem.input) {
            if (is_board(line)) {
                item.board = read_board(lines, given.rows, given.columns, name, problem.rules);
            } else if (!line.empty()) {
                read_line(line);
            }
        }
        if (!given.moves.empty()) {
            item.direction = given.moves.front();
            item.later.assign(given.moves.begin() + 1, given.moves.end());
        }
        return item;
    }
};

Input read_cases(const Problem& problem, InputLines& lines) {
    const Sentence what = say("the number of cases T");
    const int count = problem.cases ? number_within(expect_words(lines, 1, what).front(), what, 1,
                                                    most_readable_cases)
                                    : 1;
    Input input;
    for (int number = 1; number <= count; ++number) {
        input.push_back(CaseReader{problem, lines, number, count}.read());
    }
    return input;
}

}  // namespace

Input read_input(const Problem& problem, std::string_view text, const std::string& file) {
    Input input;
    read_whole(text, file, [&](InputLines& lines) { input = read_cases(problem, lines); });
    return input;
}

}  // namespace kit2048
