#include "reference/problems/validate.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/commands/input_file.hpp"
#include "cli/print.hpp"
#include "cli/shared_options.hpp"

namespace kit2048 {
namespace {

ExitStatus validate(const Arguments& arguments) {
    const Problem& problem = find_problem(arguments.required("problem"));
    ExitStatus status = done;
    for (const std::string& path : arguments.operands) {
        try {
            with_input(path, [&](std::istream& in, const std::string& name) {
                const auto violation = violation_in(problem, in);
                print_line(violation ? say("{file}, {violation}",
                                           {{"file", printable(name)}, {"violation", *violation}})
                                     : say("{file}: valid", {{"file", printable(name)}}));
                status = std::max(status, violation ? not_accepted : done);
            });
        } catch (const InputError& error) {  // The other files are still checked.
            fmt::print(stderr, "{}", printable(notice_line(error.sentence())));
            status = bad_usage;
        }
    }
    return status;
}

}  // namespace

Command validate_command() {
    return {.name = "validate",
            .summary = say("Hold inputs strictly to the judge's format and limits."),
            .usage = say("--problem ID FILE..."),
            .fewest_operands = 1,
            .most_operands = SIZE_MAX,
            .options = {problem_option()},
            .example = "--problem boj12100 cases/*.in",
            .may_wait_for_stdin = true,
            .run = validate};
}

}  // namespace kit2048
