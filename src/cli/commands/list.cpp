#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/shared_options.hpp"
#include "cli/tutor/overview.hpp"
#include "system/style.hpp"

namespace kit2048 {
namespace {

ExitStatus list(const Arguments& arguments) {
    fmt::print("{}", step_list(open_workspace_to_read(arguments), stdout_takes_colour()));
    return done;
}

}  // namespace

Command list_command() {
    return {.name = "list",
            .summary = say("Show the chapters and programs, and which are done."),
            .usage = say("[options]"),
            .options = workspace_options(),
            .example = "--workspace ~/2048",
            .run = list};
}

}  // namespace kit2048
