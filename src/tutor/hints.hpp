#pragma once

#include "tutor/workspace.hpp"

namespace kit2048 {

// One hint more than last time, after those before it. The first speaks to the mistake that
// `latest` names, if it names one.
std::string next_hints(const Workspace& workspace, const Chapter& chapter, const Result& latest);

}  // namespace kit2048
