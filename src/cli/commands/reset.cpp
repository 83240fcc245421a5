#include "cli/commands.hpp"
#include "cli/print.hpp"
#include "cli/shared_options.hpp"

namespace kit2048 {
namespace {

ExitStatus reset(const Arguments& arguments) {
    const CourseStep& step = find_step(arguments.operands.front());
    const Workspace workspace = open_workspace_to_read(arguments);
    const bool was_there = fs::exists(workspace.file_of(step));
    const std::optional<fs::path> backup = reset_step(workspace, step);
    const std::string file = workspace.file_of(step).string();
    print_wrapped(backup      ? say("{file} is the stub again. Your text is kept in {backup}",
                                    {{"file", file}, {"backup", backup->string()}})
                  : was_there ? say("{file} is the stub already.", {{"file", file}})
                              : say("{file} is the stub again.", {{"file", file}}));
    return done;
}

}  // namespace

Command reset_command() {
    return {.name = "reset",
            .summary = say("Put an exercise's stub back, and keep a copy of your text."),
            .usage = say("EXERCISE [options]"),
            .fewest_operands = 1,
            .most_operands = 1,
            .options = workspace_options(),
            .example = "merge_line",
            .run = reset};
}

}  // namespace kit2048
