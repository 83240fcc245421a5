#include "reference/problems/words.hpp"

#include <algorithm>

#include "base/input_error.hpp"
#include "base/text.hpp"

namespace kit2048 {

Words next_words(InputLines& lines) {
    // No-break, figure, thin, zero-width, narrow and ideographic spaces, and a stray BOM.
    constexpr std::array odd_spaces{"\u00A0", "\u2007", "\u2009", "\u200B",
                                    "\u202F", "\u3000", "\uFEFF"};
    constexpr std::size_t longest_line = 1 << 20;
    for (++lines.number; !lines.rest.empty(); ++lines.number) {
        const std::size_t length = std::min(lines.rest.find('\n'), lines.rest.size());
        if (length >= longest_line) {
            throw InputError(say("this line is longer than a megabyte"));
        }
        std::string line(lines.rest.substr(0, length));
        lines.rest.remove_prefix(std::min(length + 1, lines.rest.size()));
        for (const char* space : odd_spaces) {
            line = replace_all(std::move(line), space, " ");
        }
        const auto words = split(line, " \t\r\v\f,\x1A");  // DOS ends a file with 1A.
        if (!words.empty()) {
            return {words.begin(), words.end()};
        }
    }
    return {};
}

bool is_one_word(const std::string& text) {
    InputLines lines{text};
    return next_words(lines) == Words{text};
}

Words expect_words(InputLines& lines, int count, const Sentence& what) {
    Words words = next_words(lines);
    if (words.empty()) {
        throw InputError(say("the input ends, but {what} is missing", {{"what", what}}));
    }
    if (std::ssize(words) != count) {
        throw InputError(say_counted(count, "expected {count} value for {what}, but found {found}",
                                     "expected {count} values for {what}, but found {found}",
                                     {{"what", what}, {"found", words.size()}}));
    }
    return words;
}

int number_within(const std::string& word, const Sentence& what, int low, int high) {
    const auto number = to_int(word);
    if (!number || *number < low || *number > high) {
        throw InputError(
            say("{what} must be a number from {low} to {high}, not {word}",
                {{"what", what}, {"low", low}, {"high", high}, {"word", in_quotes(word)}}));
    }
    return *number;
}

Direction direction_named(const std::string& word, const Problem& problem) {
    const auto& names = problem.directions;
    const auto* found = std::ranges::find(names, word);
    if (found == names.end() && std::ranges::count(names, lower_case(word), lower_case) == 1) {
        found = std::ranges::find(names, lower_case(word), lower_case);
    }
    if (found == names.end()) {
        throw_no_direction(word, problem);
    }
    return all_directions.at(found - names.begin());
}

void throw_no_direction(const std::string& word, const Problem& problem) {
    const auto& [left, up, right, down] = problem.directions;
    throw InputError(say(
        "the direction must be {left}, {up}, {right} or {down}, not {word}",
        {{"left", left}, {"up", up}, {"right", right}, {"down", down}, {"word", in_quotes(word)}}));
}

int cell_named(const std::string& word, const Rules& rules) {
    const auto cell = to_int(word);
    if (!cell || !rules.is_cell(*cell, largest_readable_tile)) {
        throw_no_cell(word, rules, largest_readable_tile);
    }
    return *cell;
}

void throw_no_cell(const std::string& word, const Rules& rules, int largest) {
    const std::vector<Argument> facts{{"word", in_quotes(word)},
                                      {"largest", rules.tiles_up_to(largest).back()},
                                      {"rock", rules.rock.value_or(0)}};
    throw InputError(joined(
        {say(rules.merge == Merge::doubling
                 ? phrase("{word} is not a tile: a cell is 0 or a power of two from 2 to {largest}")
                 : phrase("{word} is not a tile: a cell is 0 or a Fibonacci number from 1 to "
                          "{largest}"),
             facts),
         rules.rock ? say("(or {rock} for a rock)", facts) : Sentence()}));
}

Board read_board(InputLines& lines, int rows, int columns, const Sentence& name,
                 const Rules& rules) {
    Board board(rows, columns);
    for (int row = 0; row < rows; ++row) {
        const Words words = expect_words(
            lines, columns, say("row {row} of {board}", {{"row", row + 1}, {"board", name}}));
        for (int column = 0; column < columns; ++column) {
            board.at(row, column) = cell_named(words[column], rules);
        }
    }
    return board;
}

Sentence spoken(Datum datum, const Problem& problem) {
    switch (datum) {
        case Datum::size:
            return say("the size N");
        case Datum::rows:
            return say("the number of rows R");
        case Datum::columns:
            return say("the number of columns C");
        case Datum::count:
            return say("the number of moves K");
        case Datum::moves:
            return problem.moves.max == 1 ? say("the direction") : say("the directions");
        default:
            return say("the board");
    }
}

void read_whole(std::string_view text, const std::string& file,
                const std::function<void(InputLines&)>& read) {
    InputLines lines{text};
    try {
        read(lines);
        if (const Words leftover = next_words(lines); !leftover.empty()) {
            throw InputError(say("leftover text after the last case: {word}",
                                 {{"word", in_quotes(leftover.front())}}));
        }
    } catch (const InputError& error) {
        throw InputError(
            say("{file}, line {line}: {cause}",
                {{"file", file}, {"line", lines.number}, {"cause", error.sentence()}}));
    }
}

}  // namespace kit2048
