// The texts that a file held before something other than typing replaced them. They are plain
// files under .kit2048/history/, and the kit never deletes one.
#pragma once

#include "tutor/workspace.hpp"

namespace kit2048 {

struct OldText {
    std::string text;
    long long when = 0;  // Seconds since 1970.
};

// The newest first.
std::vector<OldText> old_texts(const Workspace& workspace, const fs::path& file, std::size_t most);

// For the next three, the caller holds the workspace's lock.

// Does nothing if the text is blank, or is the newest already.
void keep_old_text(const Workspace& workspace, const fs::path& file, const std::string& text);

// The file was found to hold this. If it held another when it was last seen, that one is kept.
void note_found_text(const Workspace& workspace, const fs::path& file, const std::string& text);

// Typing has made this of the text that was last seen.
void note_typed_text(const Workspace& workspace, const fs::path& file, const std::string& text);

}  // namespace kit2048
