#include <fmt/core.h>

#include "base/names.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/input_file.hpp"
#include "cli/shared_options.hpp"
#include "reference/methods.hpp"
#include "reference/problems/answer.hpp"
#include "reference/problems/read.hpp"
#include "reference/problems/write.hpp"
#include "reference/solver/solver.hpp"

namespace kit2048 {
namespace {

std::string explanation_of(const Case& item) {
    if (!item.moves) {
        return fmt::format(
            "Move {}: turn clockwise until that wall is at the bottom, push down, and turn "
            "back.\n\n{}\n",
            name_of(item.direction),
            draw_as_text(pictures_of_turning(item.board, item.direction), false));
    }
    const std::vector<Direction> moves = shortest_win(item.board, *item.moves);
    const std::string heading =
        moves.empty() ? "No moves make a larger tile than the board has."
                      : "A shortest way takes " + counted(std::ssize(moves), "move") + ".";
    return heading + "\n\n" + draw_as_text(pictures_of_moves(item.board, moves), false) + '\n';
}

ExitStatus solve(const Arguments& arguments) {
    const Problem& problem = find_problem(arguments.required("problem"));
    const auto method = arguments.text("method");
    const Solution solution =
        method ? solution_by(find_named(methods(), &Method::name, "method", *method).move)
               : right_answer;
    Input input;
    with_input(
        arguments.operands.empty() ? "-" : arguments.operands.front(),
        [&](std::istream& in, const std::string& name) { input = read_input(problem, in, name); });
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
            .summary = "Print the right answer to an input, from a file or stdin.",
            .usage = "--problem ID [FILE] [options]",
            .most_operands = 1,
            .options =
                {problem_option(),
                 {"method", "NAME",
                  "move by four-directions, rotate or tile-walk, and search with textbook pruning"},
                 {"explain", "", "draw the work"}},
            .example = "--problem boj12100 board.txt --explain",
            .may_wait_for_stdin = true,
            .run = solve};
}

}  // namespace kit2048
