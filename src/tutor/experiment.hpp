// Chapter 6's playground: real Boost.Test and RapidCheck, on the learner's own move.
#pragma once

#include "tutor/workspace.hpp"

namespace kit2048 {

struct ExperimentRun {
    bool all_held;
    std::string text;  // Safe for a terminal.
};

// Adds experiment.cpp to the workspace if it is missing, and returns its path.
fs::path add_experiment(const Workspace& workspace);

// Builds it with the learner's exercises of chapters 1 to 5, and runs it.
ExperimentRun run_experiment(const Workspace& workspace, Seed seed);

}  // namespace kit2048
