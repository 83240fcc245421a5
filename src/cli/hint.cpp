#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/overview.hpp"
#include "cli/print.hpp"
#include "cli/shared_options.hpp"
#include "tutor/hints.hpp"
#include "tutor/progress.hpp"

namespace kit2048 {
namespace {

ExitStatus hint(const Arguments& arguments) {
    const Workspace workspace = open_workspace(arguments);
    const Chapter& chapter = chosen_chapter(arguments, workspace);
    const Result result = check_exercise(workspace, chapter);
    if (result.verdict == Verdict::accepted) {
        print_line(
            say("{exercise} passes already. Go on with: {command}",
                {{"exercise", chapter.exercise->name}, {"command", workspace.command("learn")}}));
    } else {
        fmt::print("{}", hints_text(workspace, chapter, next_hints(workspace, chapter, result)));
    }
    return done;
}

}  // namespace

Command hint_command() {
    return {.name = "hint",
            .summary = say("Give the next of an exercise's three hints."),
            .usage = say("[EXERCISE] [options]"),
            .most_operands = 1,
            .options = {workspace_option()},
            .example = "merge_line",
            .run = hint};
}

}  // namespace kit2048
