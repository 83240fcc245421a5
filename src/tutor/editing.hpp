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

// What the file held when it was last seen goes to its history, if another editor has replaced it.
Revision revision_of(const Workspace& workspace, const fs::path& file);

// Unless the file is still at the version that was edited, the edit goes to its history instead,
// and this returns false.
bool save_edit(const Workspace& workspace, const fs::path& file, const Revision& edit);

// Adds a text to the file's history.
void set_aside(const Workspace& workspace, const fs::path& file, const std::string& text);

}  // namespace kit2048
