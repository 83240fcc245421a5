#include "reference/problems/validate.hpp"

#include <algorithm>
#include <istream>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "reference/problems/given.hpp"
#include "reference/problems/words.hpp"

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

    // Unless a word may be in any script, a byte beyond ASCII is best described by itself.
    std::string word(const Sentence& what, bool is_ascii = true) {
        const std::size_t longest_word = is_ascii ? 20 : 501;
        column = next_column;
        std::string text;
        for (; in.peek() > ' ' && (in.peek() < 0x7F || !is_ascii) && text.size() < longest_word;
             ++next_column) {
            text += static_cast<char>(in.get());
        }
        if (text.empty()) {
            throw InputError(say("expected {expected}, found {found}",
                                 {{"expected", what}, {"found", describe_byte(in.peek())}}));
        }
        return text;
    }

    int number(const Sentence& what, Range range) {
        const std::string text = word(what);
        const auto value = to_int(text);
        if (!value || !range.contains(*value)) {
            throw InputError(say("{what} must be from {low} to {high}, not {word}",
                                 {{"what", what},
                                  {"low", range.min},
                                  {"high", range.max},
                                  {"word", in_quotes(text)}}));
        }
        return plainly_spelt(*value, text);
    }

    static int plainly_spelt(int value, const std::string& text) {
        if (text != std::to_string(value)) {
            throw InputError(say("{word} has a leading zero or sign", {{"word", in_quotes(text)}}));
        }
        return value;
    }
};

void scan_board(Scanner& scanner, const Given& given) {
    const Problem& problem = given.problem;
    bool has_tile = false;
    for (int cell = 1; cell <= given.rows * given.columns; ++cell) {
        const std::string word = scanner.word(say("a cell"));
        const auto value = to_int(word);
        if (!value || !problem.rules.is_cell(*value, problem.largest_tile)) {
            throw_no_cell(word, problem.rules, problem.largest_tile);
        }
        has_tile = problem.rules.is_tile(Scanner::plainly_spelt(*value, word)) || has_tile;
        if (problem.search && cell == given.rows * given.columns && !has_tile) {
            throw InputError(say("the board must hold at least one tile"));
        }
        scanner.expect(cell % given.columns == 0 ? '\n' : ' ');
    }
}

// With no count, they go on to the end of the line.
void scan_moves(Scanner& scanner, const Given& given) {
    const Problem& problem = given.problem;
    const Range wanted =
        holds(problem.input, Datum::count) ? Range{given.count, given.count} : problem.moves;
    for (int count = 0; count < wanted.min || (count < wanted.max && scanner.in.peek() == ' ');
         ++count) {
        if (count > 0) {
            scanner.expect(' ');
        }
        const std::string word = scanner.word(say("a direction"), false);
        if (std::ranges::count(problem.directions, word) == 0) {
            throw_no_direction(word, problem);
        }
    }
}

void scan_word(Scanner& scanner, const PatternWord& wanted, Given& given) {
    if (!wanted.datum) {
        const Sentence expected = in_quotes(wanted.before);
        if (const std::string word = scanner.word(expected, false); word != wanted.before) {
            throw InputError(say("expected {expected}, found {found}",
                                 {{"expected", expected}, {"found", in_quotes(word)}}));
        }
    } else if (wanted.datum == Datum::moves) {
        scan_moves(scanner, given);
    } else {
        given.set(*wanted.datum, scanner.number(spoken(*wanted.datum, given.problem),
                                                range_of(*wanted.datum, given.problem)));
    }
}

void scan_case(Scanner& scanner, const Problem& problem) {
    Given given{problem};
    for (const PatternLine& line : problem.input) {
        if (is_board(line)) {
            scan_board(scanner, given);
            continue;
        }
        for (const PatternWord& word : line) {
            if (&word != line.data()) {
                scanner.expect(' ');
            }
            scan_word(scanner, word, given);
        }
        scanner.expect('\n');
    }
}

void scan_input(Scanner& scanner, const Problem& problem) {
    int cases = 1;
    if (problem.cases) {
        cases = scanner.number(say("the number of cases T"), {1, *problem.cases});
        scanner.expect('\n');
    }
    for (; cases > 0; --cases) {
        scan_case(scanner, problem);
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
