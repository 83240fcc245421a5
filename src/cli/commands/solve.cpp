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
#include "reference/solver/any_game.hpp"
#include "reference/vocabulary.hpp"
#include "report/drawing.hpp"
#include "system/files.hpp"

namespace kit2048 {
namespace {

std::string captioned(const Sentence& caption, const std::vector<Picture>& pictures) {
    return in_words(caption) + "\n\n" + draw_as_text(pictures, false) + '\n';
}

std::string explanation_of(const Problem& problem, const Case& item) {
    if (!item.moves && problem.game() == Game()) {
        return captioned(say("Move {direction}: turn clockwise until that wall is at the bottom, "
                             "push down, and turn back.",
                             {{"direction", spoken(item.direction)}}),
                         pictures_of_turning(item.board, item.direction));
    }
    const std::vector<Direction> moves =
        item.moves ? shortest_win(problem.game(), item.board, *item.moves) : item.sequence();
    const Sentence caption =
        !item.moves      ? say("The board after each move:")
        : !moves.empty() ? say_counted(std::ssize(moves), "A shortest way takes {count} move.",
                                       "A shortest way takes {count} moves.")
        : problem.asks(Datum::score) ? say("No moves merge anything.")
                                     : say("No moves make a larger tile than the board has.");
    return captioned(caption, pictures_of_moves(item.board, moves, problem.rules));
}

// Null unless --method is given.
Solution solution_by_method(const Arguments& arguments, const Problem& problem) {
    const auto method = arguments.text("method");
    if (problem.solution && (method || arguments.has("explain"))) {
        throw InputError(
            say("the kit does not know how the solution of {problem} works, so it takes no "
                "--method or --explain",
                {{"problem", problem.id}}));
    }
    if (method && (problem.game() != Game() || (!problem.search && problem.asks(Datum::largest)))) {
        throw InputError(
            say("the course's methods are for the usual game, and {problem} is a variant",
                {{"problem", problem.id}}));
    }
    return method
               ? solution_by(find_named(methods(), &Method::name, phrase("method"), *method).move)
               : Solution();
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
    const Problem& problem = chosen_problem(arguments);
    const Solution solution = solution_by_method(arguments, problem);
    const Input input =
        input_in(problem, arguments.operands.empty() ? "-" : arguments.operands.front());
    if (problem.solution) {
        fmt::print("{}", output_text(problem, input, problem.solution(input)));
        return done;
    }
    int number = 0;
    for (const Case& item : input) {
        std::string text = answer_text(
            problem, item, solution ? solution(item) : answer_by_rules(problem, item), ++number);
        const std::string label = label_of(problem, std::to_string(number)) + '\n';
        fmt::print("{}",
                   text.insert(text.starts_with(label) ? label.size() : 0,
                               arguments.has("explain") ? explanation_of(problem, item) : ""));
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
                        {"explain", "", say("draw the work")},
                        no_sandbox_option()},
            .example = "--problem boj12100 board.txt --explain",
            .may_wait_for_stdin = true,
            .run = solve};
}

}  // namespace kit2048
