// Chapter 6's playground: real Boost.Test and RapidCheck, on the learner's own move.
#pragma once

#include "tutor/workspace.hpp"

namespace kit2048 {

struct ExperimentRun {
    bool compiled = false;
    bool all_held = false;
    std::string output{};  // The compiler's, or else the run's. Safe for a terminal.
    Sentence early_end{};  // How the run ended, unless by itself. Half a line.
    std::optional<std::string> failed_on_purpose{};  // The property that is meant to, if it did.
};

// Adds experiment.cpp to the workspace if it is missing, and returns its path.
fs::path add_experiment(const Workspace& workspace);

// Builds it with the learner's exercises of chapters 1 to 5, and runs it. In a track other than
// C++, only the tile walk is the learner's.
ExperimentRun run_experiment(const Workspace& workspace, Seed seed);

// What to read after its output.
std::vector<Sentence> remarks_on(const ExperimentRun& run);

}  // namespace kit2048
