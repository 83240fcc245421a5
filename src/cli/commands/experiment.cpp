#include "tutor/experiment.hpp"

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/print.hpp"
#include "cli/shared_options.hpp"

namespace kit2048 {
namespace {

void print_run(const ExperimentRun& run) {
    if (!run.compiled) {
        print_line(say("It does not compile:"));
    }
    if (run.failed_on_purpose) {
        print_paragraph(
            say("Below is the report of the C++ libraries, as they word it. Its \"fatal error\" is "
                "only a property that failed, and two boards around == are the two that differ."));
    }
    fmt::print("{}", run.output);
    for (const Sentence& remark : remarks_on(run)) {
        print_paragraph(remark);
    }
}

ExitStatus experiment(const Arguments& arguments) {
    const Seed seed = arguments.seed().value_or(default_seed);
    const Workspace workspace = open_workspace(arguments);
    print_line(say("Building {file} to test your move. Boost.Test and RapidCheck take a while…",
                   {{"file", add_experiment(workspace).string()}}),
               stderr);
    const ExperimentRun run = run_experiment(workspace, seed);
    print_run(run);
    return run.all_held ? done : not_accepted;
}

}  // namespace

Command experiment_command() {
    return {.name = "experiment",
            .summary = say("Run chapter 6's Boost.Test and RapidCheck file on your own move."),
            .usage = say("[options]"),
            .options = workspace_options({{"seed", "S", say("picks the boards; 1 unless given")}}),
            .example = "--seed 7",
            .notes =
                say("It adds experiment.cpp to the workspace. Edit it freely: it is never graded."),
            .run = experiment};
}

}  // namespace kit2048
