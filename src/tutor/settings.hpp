// The choices that a workspace remembers: .kit2048/settings.json.
#pragma once

#include "tutor/workspace.hpp"

namespace kit2048 {

// C++ if none was ever chosen. This makes no file. Throws an InputError if a newer kit wrote it.
const Track& remembered_track(const Workspace& workspace);

// Switches the workspace to the track, for later commands too, and sets it up.
void choose_track(Workspace& workspace, const Track& track);

}  // namespace kit2048
