#pragma once

#include "tutor/workspace.hpp"

namespace kit2048 {

struct Hints {
    std::vector<Sentence> shown;
    std::size_t total;
};

// One hint more than last time, after those before it. The first speaks to the mistake that
// `latest` names, if it names one.
Hints next_hints(const Workspace& workspace, const Chapter& chapter, const Result& latest);

}  // namespace kit2048
