#include "judge/form.hpp"

#include "base/input_error.hpp"
#include "generator/boards.hpp"
#include "reference/lines.hpp"
#include "reference/problems/answer.hpp"
#include "reference/problems/write.hpp"
#include "reference/solver/any_game.hpp"
#include "reference/vocabulary.hpp"
#include "runtime/cpp/protocol.hpp"

namespace kit2048 {
namespace {

int size_in(const Words& header) {
    return number_within(header.front(), say("the size N"), 1, widest_readable_board);
}

std::string board_text(const Case& item, const std::string& rest_of_header) {
    const int size = item.board.size();
    return std::to_string(size) + rest_of_header + '\n' + numbers_text(item.board.cells(), size);
}

Sentence nothing_more(const Case& /*item*/) {
    return {};
}

Picture given_board(const Board& board, const Sentence& caption) {
    const Sentence given =
        board.cells().size() == 1 ? say("given 1x1") : say("given");  // Or it looks like a line.
    return picture_of(joined({given, caption}, ", "), board);
}

Drawing draw_line(const Problem& /*problem*/, const Observation& seen,
                  const Sentence& /*caption*/) {
    std::vector<Picture> pictures{{say("given"), {line_in(seen.item)}},
                                  {say("correct"), {seen.expected}}};
    if (seen.actual && seen.actual->size() <= seen.expected.size() + 20) {
        pictures.push_back(marked_against({say("yours"), {*seen.actual}}, pictures.back()));
    }
    return {pictures, {}, true};
}

Drawing draw_boards(const Problem& problem, const Observation& seen, const Sentence& caption) {
    const Board& board = seen.item.board;
    const Picture given = given_board(board, caption);
    const Answer expected = part_of(problem, seen.item, seen.expected, Datum::board);
    const Answer actual = part_of(problem, seen.item, seen.actual.value_or(Answer()), Datum::board);
    if (actual.empty() || actual == expected) {
        return {{given}};
    }
    const Picture correct =
        picture_of(say("correct"), board_of(expected, board.rows(), board.columns()));
    const Picture yours = picture_of(say("yours"), board_of(actual, board.rows(), board.columns()));
    return {{given, correct, marked_against(yours, correct)}, {}, expected == seen.expected};
}

Drawing draw_search(const Problem& problem, const Observation& seen, const Sentence& caption) {
    const Board& board = seen.item.board;
    const std::vector<Direction> moves =
        problem.solution ? std::vector<Direction>()
                         : shortest_win(problem.game(), board, seen.item.moves.value());
    return {
        {given_board(board, caption)},
        moves.empty() ? std::vector<Picture>() : pictures_of_moves(board, moves, problem.rules)};
}

// A long sequence is left to the input's text.
Sentence moves_asked(const Case& item) {
    constexpr std::size_t most_named = 4;
    std::vector<Sentence> names;
    for (const Direction direction : item.sequence()) {
        names.push_back(spoken(direction));
    }
    return names.size() > most_named
               ? say_counted(std::ssize(names), "{count} move", "{count} moves")
               : say("move {direction}", {{"direction", joined(names, ", ")}});
}

Board read_square(InputLines& lines, const Words& header) {
    return read_board(lines, size_in(header), size_in(header), say("the board"));
}

}  // namespace

const Form line_form{
    .read =
        [](InputLines& lines) {
            Line line;
            for (const std::string& word : next_words(lines)) {
                line.push_back(cell_named(word));
            }
            if (line.size() > widest_readable_board) {
                throw InputError(
                    say("a line has at most {count} cells", {{"count", widest_readable_board}}));
            }
            return line_case(line);
        },
    .print = [](const Case& item) { return numbers_text(line_in(item), item.board.size()); },
    .ask = nothing_more,
    .draw = draw_line,
    .arguments = line_in,
    .narrow = [](const Case& item) { return line_case(line_in(item)); }};

const Form turn_form{.read =
                         [](InputLines& lines) {
                             const Words header = expect_words(lines, 1, say("the size N"));
                             return Case{read_square(lines, header)};
                         },
                     .print = [](const Case& item) { return board_text(item, ""); },
                     .ask = nothing_more,
                     .draw = draw_boards,
                     .arguments = numbers_of,
                     .narrow = [](const Case& item) { return Case{item.board}; }};

const Form move_form{
    .read =
        [](InputLines& lines) {
            const Words header = expect_words(lines, 2, say("the size and the direction"));
            const Direction direction = direction_named(header.back());
            return Case{read_square(lines, header), direction};
        },
    .print = [](const Case& item) { return board_text(item, " " + name_of(item.direction)); },
    .ask = moves_asked,
    .draw = draw_boards,
    .arguments = numbers_of,
    .narrow = [](const Case& item) { return Case{item.board, item.direction, {}, item.later}; }};

const Form search_form{
    .read =
        [](InputLines& lines) {
            const Words header = expect_words(lines, 2, say("the size and the number of moves"));
            const int moves = number_within(header.back(), say("the number of moves"), 0, 10);
            return Case{.board = read_square(lines, header), .moves = moves};
        },
    .print =
        [](const Case& item) { return board_text(item, " " + std::to_string(item.moves.value())); },
    .ask =
        [](const Case& item) {
            return say_counted(item.moves.value(), "{count} move", "{count} moves");
        },
    .draw = draw_search,
    .arguments = numbers_of,
    .narrow = [](const Case& item) { return Case{.board = item.board, .moves = item.moves}; }};

Case line_case(const Line& line) {
    return {board_with_line(line, static_cast<int>(line.size()))};
}

Line line_in(const Case& item) {
    return line_from_wall(item.board, item.direction, 0);
}

Case read_case(const Form& form, const std::string& text, const std::string& file) {
    Case item;
    read_whole(text, file, [&](InputLines& lines) { item = form.read(lines); });
    return item;
}

}  // namespace kit2048
