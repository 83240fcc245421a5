#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/print.hpp"
#include "cli/shared_options.hpp"
#include "tutor/progress.hpp"

namespace kit2048 {
namespace {

ExitStatus solution(const Arguments& arguments) {
    const CourseStep& step = find_step(arguments.operands.front());
    const Workspace workspace = open_workspace_to_read(arguments);
    if (!arguments.has("spoil") && !has_ever_passed(workspace, step)) {
        print_line(say("{exercise} has not passed yet. Try a hint, or add --spoil to see the "
                       "solution anyway.",
                       {{"exercise", step.name}}),
                   stderr);
        return not_accepted;
    }
    fmt::print("{}", solution_of(step, *workspace.track));
    return done;
}

}  // namespace

Command solution_command() {
    return {
        .name = "solution",
        .summary = say("Show the reference solution of an exercise or program that has passed."),
        .usage = say("EXERCISE [options]"),
        .fewest_operands = 1,
        .most_operands = 1,
        .options = workspace_options({{"spoil", "", say("show it before a pass")}}),
        .example = "merge_line --spoil",
        .run = solution};
}

}  // namespace kit2048
