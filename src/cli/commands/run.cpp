#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/shared_options.hpp"
#include "cli/tutor/screen.hpp"
#include "system/style.hpp"
#include "tutor/trying.hpp"

namespace kit2048 {
namespace {

ExitStatus run(const Arguments& arguments) {
    const auto path = arguments.text("input");
    const auto input = path ? std::optional(read_source(*path)) : std::nullopt;
    const Workspace workspace = open_workspace(arguments);
    const Result result = run_step(workspace, chosen_step(arguments, workspace), input);
    fmt::print("{}", short_report(result, stdout_takes_colour()));
    return result.verdict == Verdict::accepted ? done : not_accepted;
}

}  // namespace

Command run_command() {
    return {.name = "run",
            .summary = say("Run the main that you have written in an exercise or program."),
            .usage = say("[EXERCISE] [options]"),
            .most_operands = 1,
            .options = workspace_options(
                {{"input", "FILE", say("what it reads; for a program, the sample unless given")}}),
            .example = "merge_line",
            .run = run};
}

}  // namespace kit2048
