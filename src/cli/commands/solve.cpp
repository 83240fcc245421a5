#include <fmt/core.h>
#include <unistd.h>

#include "base/encoding.hpp"
#include "base/names.hpp"
#include "cli/commands.hpp"
#include "cli/shared_options.hpp"
#include "reference/methods.hpp"
#include "reference/problems/answer.hpp"
#include "reference/problems/read.hpp"
#include "reference/problems/write.hpp"
#include "reference/solver/solver.hpp"
#include "reference/vocabulary.hpp"
#include "report/drawing.hpp"
#include "system/files.hpp"

namespace kit2048 {
namespace {

std::string captioned(const Sentence& caption, const std::vector<Picture>& pictures) {
    return in_words(caption) + "\n\n" + draw_as_text(pictures, false) + '\n';
}

std::string explanation_of(const Case& item) {
    if (!item.moves) {
        return captioned(say("Move {direction}: turn clockwise until that wall is at the bottom, "
                             "push down, and turn back.",
                             {{"direction", spoken(item.direction)}}),
                         pictures_of_turning(item.board, item.direction));
    }
    const std::vector<Direction> moves = shortest_win(item.board, *item.moves);
    return captioned(moves.empty()
                         ? say("No moves make a larger tile than the board has.")
                         : say_counted(std::ssize(moves), "A shortest way takes {count} move.",
                                       "A shortest way takes {count} moves."),
                     pictures_of_moves(item.board, moves));
}

Input input_in(const Problem& problem, const std::string& path) {
    // Room for the most cases, each the widest board full of the longest tiles.
    constexpr std::size_t limit = 800 << 20;
    const std::string name = path == "-" ? "stdin" : path;
    const std::string text = decode_text(path == "-" ? read_open_file(STDIN_FILENO, name, limit)
                                                     : read_file(path, limit));
    return read_input(problem, text, name);
}

ExitStatus solve(const Arguments& arguments) {
    const Problem& problem = find_problem(arguments.required("problem"));
    const auto method = arguments.text("method");
    const Solution solution =
        method ? solution_by(find_named(methods(), &Method::name, phrase("method"), *method).move)
               : right_answer;
    const Input input =
        input_in(problem, arguments.operands.empty() ? "-" : arguments.operands.front());
    int number = 0;
    for (const Case& item : input) {
        fmt::print("{}{}{}", label_line(problem, ++number),
                   arguments.has("explain") ? explanation_of(item) : "",
                   numbers_text(solution(item), item.board.size()));
    }
    return done;
}

}  // namespace

Command solve_command() {
    return {.name = "solve",
            .summary = say("Print the correct answer to an input, from a file or stdin."),
            .usage = say("--problem ID [FILE] [options]"),
            .most_operands = 1,
            .options = {problem_option(),
                        {"method", "NAME",
                         say("move by four-directions, rotate or tile-walk, and search with "
                             "textbook pruning")},
                        {"explain", "", say("draw the work")}},
            .example = "--problem boj12100 board.txt --explain",
            .may_wait_for_stdin = true,
            .run = solve};
}

}  // namespace kit2048
