#include "cli/commands.hpp"
#include "cli/print.hpp"
#include "cli/shared_options.hpp"

namespace kit2048 {
namespace {

ExitStatus reset(const Arguments& arguments) {
    const Chapter& chapter = find_chapter(arguments.operands.front());
    const Workspace workspace = open_workspace(arguments);
    const std::optional<fs::path> backup = reset_exercise(workspace, chapter);
    const std::string file = workspace.file_of(chapter).string();
    print_line(backup ? say("{file} is the stub again. Your text is kept in {backup}",
                            {{"file", file}, {"backup", backup->string()}})
                      : say("{file} is the stub already.", {{"file", file}}));
    return done;
}

}  // namespace

Command reset_command() {
    return {.name = "reset",
            .summary = say("Put an exercise's stub back, and keep a copy of your text."),
            .usage = say("EXERCISE [options]"),
            .fewest_operands = 1,
            .most_operands = 1,
            .options = {workspace_option()},
            .example = "merge_line",
            .run = reset};
}

}  // namespace kit2048
