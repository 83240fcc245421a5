#include "reference/problems/words.hpp"

#include <algorithm>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "reference/problems/problem.hpp"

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

Direction direction_named(const std::string& word) {
    for (const Direction direction : all_directions) {
        if (lower_case(word) == name_of(direction)) {
            return direction;
        }
    }
    throw InputError(say("the direction must be left, right, up or down, not {word}",
                         {{"word", in_quotes(word)}}));
}

int cell_named(const std::string& word) {
    constexpr int largest_readable_tile = 1 << 20;
    const auto cell = to_int(word);
    if (!cell || !is_cell(*cell, largest_readable_tile)) {
        throw InputError(
            say("{word} is not a tile: a cell is 0 or a power of two from 2 to {largest}",
                {{"word", in_quotes(word)}, {"largest", largest_readable_tile}}));
    }
    return *cell;
}

Board read_board(InputLines& lines, int size, const Sentence& name) {
    Board board(size);
    for (int row = 0; row < size; ++row) {
        const Words words = expect_words(
            lines, size, say("row {row} of {board}", {{"row", row + 1}, {"board", name}}));
        for (int column = 0; column < size; ++column) {
            board.at(row, column) = cell_named(words[column]);
        }
    }
    return board;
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
