#include "reference/problems/read.hpp"

#include "reference/problems/words.hpp"

namespace kit2048 {
namespace {

constexpr int most_cases = 100'000;

int read_number(InputLines& lines, const Sentence& what, int low, int high) {
    return number_within(expect_words(lines, 1, what).front(), what, low, high);
}

Input read_many_moves(InputLines& lines) {
    const int count = read_number(lines, say("the number of cases T"), 1, most_cases);
    Input input;
    for (int number = 1; number <= count; ++number) {
        const Sentence name = say("case {number}", {{"number", number}});
        const Words words = expect_words(lines, 2,
                                         say("the size and direction of case {number} of {count}",
                                             {{"number", number}, {"count", count}}));
        const int size = number_within(words[0], say("the size N"), 1, widest_readable_board);
        const Direction direction = direction_named(words[1]);
        input.push_back({read_board(lines, size, name), direction});
    }
    return input;
}

Input read_cases(const Problem& problem, InputLines& lines) {
    if (problem.layout == Layout::many_moves) {
        return read_many_moves(lines);
    }
    if (problem.layout == Layout::one_search) {
        const int size = read_number(lines, say("the size N"), 1, widest_readable_board);
        return {{.board = read_board(lines, size, say("the board")), .moves = problem.moves}};
    }
    const Board board = read_board(lines, problem.max_size, say("the board"));
    return {{board, all_directions.at(read_number(lines, say("the direction"), 0, 3))}};
}

}  // namespace

Input read_input(const Problem& problem, std::string_view text, const std::string& file) {
    Input input;
    read_whole(text, file, [&](InputLines& lines) { input = read_cases(problem, lines); });
    return input;
}

}  // namespace kit2048
