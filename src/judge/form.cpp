#include "judge/form.hpp"

#include "base/input_error.hpp"
#include "generator/boards.hpp"
#include "reference/lines.hpp"
#include "reference/problems/words.hpp"
#include "reference/problems/write.hpp"

namespace kit2048 {
namespace {

Case read_line_case(LineReader& lines) {
    Line line;
    for (const std::string& word : next_words(lines)) {
        line.push_back(cell_named(word));
    }
    if (line.size() > widest_readable_board) {
        throw InputError("a line has at most " + std::to_string(widest_readable_board) + " cells");
    }
    return line_case(line);
}

Case read_board_case(Form form, LineReader& lines) {
    const Words words = form == Form::board
                            ? expect_words(lines, 1, "the size N")
                            : expect_words(lines, 2,
                                           form == Form::move ? "the size and the direction"
                                                              : "the size and the number of moves");
    const int size = number_within(words.front(), "the size N", 1, widest_readable_board);
    Case item;
    if (form == Form::move) {
        item.direction = direction_named(words.back());
    } else if (form == Form::search) {
        item.moves = number_within(words.back(), "the number of moves", 0, 10);
    }
    item.board = read_board(lines, size, "the board");
    return item;
}

}  // namespace

Case line_case(const Line& line) {
    return {board_with_line(line, static_cast<int>(line.size()))};
}

Line line_in(const Case& item) {
    return line_from_wall(item.board, item.direction, 0);
}

std::string case_text(Form form, const Case& item) {
    const int size = item.board.size();
    if (form == Form::line) {
        return numbers_text(line_in(item), size);
    }
    std::string header = std::to_string(size);
    if (form != Form::board) {
        header += " " + (item.moves ? std::to_string(*item.moves) : name_of(item.direction));
    }
    return header + '\n' + numbers_text(item.board.cells(), size);
}

Case read_case(Form form, std::istream& in, const std::string& file) {
    Case item;
    read_whole(in, file, [&](LineReader& lines) {
        item = form == Form::line ? read_line_case(lines) : read_board_case(form, lines);
    });
    return item;
}

}  // namespace kit2048
