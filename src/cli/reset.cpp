#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/shared_options.hpp"

namespace kit2048 {
namespace {

ExitStatus reset(const Arguments& arguments) {
    const Chapter& chapter = find_chapter(arguments.operands.front());
    const Workspace workspace = open_workspace(arguments);
    const std::optional<fs::path> backup = reset_exercise(workspace, chapter);
    fmt::print("{} is the stub{}\n", workspace.file_of(chapter).string(),
               backup ? " again. Your text is kept in " + backup->string() : " already.");
    return done;
}

}  // namespace

Command reset_command() {
    return {.name = "reset",
            .summary = "Put an exercise's stub back, and keep a copy of your text.",
            .usage = "EXERCISE [options]",
            .fewest_operands = 1,
            .most_operands = 1,
            .options = {workspace_option()},
            .example = "merge_line",
            .run = reset};
}

}  // namespace kit2048
