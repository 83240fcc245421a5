#include "tutor/experiment.hpp"

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/shared_options.hpp"

namespace kit2048 {
namespace {

ExitStatus experiment(const Arguments& arguments) {
    const Seed seed = arguments.seed().value_or(default_seed);
    const Workspace workspace = open_workspace(arguments);
    fmt::print(stderr,
               "Building {} with your chapters 1 to 5. Boost.Test and RapidCheck take a while…\n",
               add_experiment(workspace).string());
    const ExperimentRun run = run_experiment(workspace, seed);
    fmt::print("{}{}", run.text,
               run.text.find("in \"a_second_move_changes_nothing\"") == std::string::npos
                   ? ""
                   : "\na_second_move_changes_nothing is meant to fail. A property that is not "
                     "named above held.\n");
    return run.all_held ? done : not_accepted;
}

}  // namespace

Command experiment_command() {
    return {
        .name = "experiment",
        .summary = "Run chapter 6's Boost.Test and RapidCheck file on your own move.",
        .usage = "[options]",
        .options = {{"seed", "S", "picks the boards; 1 unless given"}, workspace_option()},
        .example = "--seed 7",
        .notes = "It adds experiment.cpp to the workspace. Edit it freely: it is never graded.\n",
        .run = experiment};
}

}  // namespace kit2048
