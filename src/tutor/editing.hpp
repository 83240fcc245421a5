// Editing a file of the workspace that another editor may have open too.
#pragma once

#include "tutor/workspace.hpp"

namespace kit2048 {

struct Revision {
    std::string text;     // Empty if there is no file.
    std::string version;  // Changes when the file does.
};

// Where a program for the judge is typed, before and after it is submitted.
fs::path draft_of(const Workspace& workspace, const Problem& problem);

Revision revision_of(const Workspace& workspace, const fs::path& file);

// Writes nothing, and returns false, unless the file is still at the version that was edited.
bool save_edit(const Workspace& workspace, const fs::path& file, const Revision& edit);

// Of the file and `text`, one stays in the file. Returns the backup that keeps the other.
fs::path settle_conflict(const Workspace& workspace, const fs::path& file, const std::string& text,
                         bool text_stays);

}  // namespace kit2048
