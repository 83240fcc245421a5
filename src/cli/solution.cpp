#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/print.hpp"
#include "cli/shared_options.hpp"
#include "system/paths.hpp"
#include "tutor/progress.hpp"

namespace kit2048 {
namespace {

ExitStatus solution(const Arguments& arguments) {
    const Chapter& chapter = find_chapter(arguments.operands.front());
    const Workspace workspace = open_workspace(arguments);
    if (!arguments.has("spoil") && !has_ever_passed(workspace, chapter)) {
        print_line(say("{exercise} has not passed yet. Try a hint, or add --spoil to see the "
                       "solution anyway.",
                       {{"exercise", chapter.exercise->name}}),
                   stderr);
        return not_accepted;
    }
    fmt::print("{}",
               read_file(data_folder() / "reference/solutions" / chapter.exercise->file_name()));
    return done;
}

}  // namespace

Command solution_command() {
    return {.name = "solution",
            .summary = say("Show the reference solution of an exercise that has passed."),
            .usage = say("EXERCISE [options]"),
            .fewest_operands = 1,
            .most_operands = 1,
            .options = {{"spoil", "", say("show it before a pass")}, workspace_option()},
            .example = "merge_line --spoil",
            .run = solution};
}

}  // namespace kit2048
