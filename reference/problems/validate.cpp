#include "reference/problems/validate.hpp"

#include <algorithm>
#include <istream>

#include "base/input_error.hpp"
#include "base/text.hpp"

namespace kit2048 {
namespace {

constexpr int end_of_file = std::istream::traits_type::eof();

Sentence describe_byte(int byte) {
    switch (byte) {
        case end_of_file:
            return say("the end of the file");
        case ' ':
            return say("a space");
        case '\t':
            return say("a tab");
        case '\n':
            return say("the end of the line");
        case '\r':
            return say("a carriage return (save the file with LF line ends)");
        case 0xEF:
        case 0xFE:
        case 0xFF:
            return say("a byte order mark (save the file as UTF-8 without one)");
        default:
            return in_quotes(std::string(1, static_cast<char>(byte)));
    }
}

// Reads byte by byte. `column` is where the last word or separator began.
struct Scanner {
    std::istream& in;
    int line = 1;
    int column = 1;
    int next_column = 1;

    void expect(int byte) {
        column = next_column++;
        if (const int found = in.get(); found != byte) {
            throw InputError(
                say("expected {expected}, found {found}",
                    {{"expected", describe_byte(byte)}, {"found", describe_byte(found)}}));
        }
        if (byte == '\n') {
            ++line;
            next_column = 1;
        }
    }

    std::string word(const Sentence& what) {
        constexpr std::size_t longest_word = 20;
        column = next_column;
        std::string text;
        for (; in.peek() > ' ' && in.peek() < 0x7F && text.size() < longest_word; ++next_column) {
            text += static_cast<char>(in.get());
        }
        if (text.empty()) {
            throw InputError(say("expected {expected}, found {found}",
                                 {{"expected", what}, {"found", describe_byte(in.peek())}}));
        }
        return text;
    }

    int number(const Sentence& what, int low, int high) {
        const std::string text = word(what);
        const auto value = to_int(text);
        if (!value || *value < low || *value > high) {
            throw InputError(
                say("{what} must be from {low} to {high}, not {word}",
                    {{"what", what}, {"low", low}, {"high", high}, {"word", in_quotes(text)}}));
        }
        if (text != std::to_string(*value)) {
            throw InputError(say("{word} has a leading zero or sign", {{"word", in_quotes(text)}}));
        }
        return *value;
    }
};

void scan_board(Scanner& scanner, int size, bool needs_tile) {
    int largest = 0;
    for (int cell = 1; cell <= size * size; ++cell) {
        const int tile = scanner.number(say("a cell"), 0, largest_input_tile);
        if (!is_cell(tile, largest_input_tile)) {
            throw InputError(say("{tile} is not 0 or a power of two from 2 up", {{"tile", tile}}));
        }
        largest = std::max(largest, tile);
        if (needs_tile && cell == size * size && largest == 0) {
            throw InputError(say("the board must hold at least one tile"));
        }
        scanner.expect(cell % size == 0 ? '\n' : ' ');
    }
}

void scan_direction_name(Scanner& scanner) {
    const std::string name = scanner.word(say("a direction"));
    if (std::ranges::find(all_directions, name, [](Direction each) { return name_of(each); }) ==
        all_directions.end()) {
        throw InputError(say("the direction must be left, right, up or down, not {word}",
                             {{"word", in_quotes(name)}}));
    }
}

void scan_input(Scanner& scanner, const Problem& problem) {
    if (problem.layout == Layout::one_move) {
        scan_board(scanner, problem.max_size, false);
        scanner.number(say("the direction"), 0, 3);
        scanner.expect('\n');
        return;
    }
    int cases = 1;
    if (problem.layout == Layout::many_moves) {
        cases = scanner.number(say("the number of cases T"), 1, problem.max_cases);
        scanner.expect('\n');
    }
    for (; cases > 0; --cases) {
        const int size = scanner.number(say("the size N"), problem.min_size, problem.max_size);
        if (problem.layout == Layout::many_moves) {
            scanner.expect(' ');
            scan_direction_name(scanner);
        }
        scanner.expect('\n');
        scan_board(scanner, size, problem.moves.has_value());
    }
}

}  // namespace

std::optional<Sentence> violation_in(const Problem& problem, std::istream& in) {
    Scanner scanner{in};
    try {
        scan_input(scanner, problem);
        scanner.expect(end_of_file);
        return std::nullopt;
    } catch (const InputError& error) {
        return say(
            "line {line}, column {column}: {cause}",
            {{"line", scanner.line}, {"column", scanner.column}, {"cause", error.sentence()}});
    }
}

}  // namespace kit2048
