#include "cli/commands.hpp"
#include "cli/session.hpp"
#include "cli/shared_options.hpp"
#include "system/terminal.hpp"

namespace kit2048 {
namespace {

ExitStatus learn(const Arguments& arguments) {
    const Workspace workspace = open_workspace(arguments);
    if (arguments.has("once") || !is_interactive()) {
        return learn_once(workspace) ? done : not_accepted;
    }
    learn_interactively(workspace);
    return done;
}

}  // namespace

Command learn_command() {
    return {.name = "learn",
            .summary = say("Follow the course: check the current exercise on every save."),
            .usage = say("[options]"),
            .options = {{"once", "", say("check once and exit, as it does without a terminal")},
                        workspace_option()},
            .example = "--workspace ~/2048",
            .run = learn};
}

}  // namespace kit2048
