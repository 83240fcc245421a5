// The folder in which a learner works. The kit's own files there are under .kit2048/.
#pragma once

#include "tutor/course.hpp"

namespace kit2048 {

struct DamagedProgress {
    fs::path file;
    fs::path backup;
};

struct Workspace {
    fs::path folder;
    GradeOptions options;
    // How the learner types a command for this workspace, with {} for the command.
    std::string command_pattern = "kit2048 {}";
    // Called before the progress is rebuilt, which can take a while.
    std::function<void(const DamagedProgress&)> on_damaged_progress = [](const DamagedProgress&) {};

    fs::path file_of(const Chapter& chapter) const {
        return folder / chapter.exercise->file_name();
    }
    fs::path own_folder() const { return folder / ".kit2048"; }
    Descriptor lock() const { return lock_file(own_folder() / "lock", options.cancellation); }
    std::string command(const std::string& words) const;
};

// Makes the folder, or adds to it whatever is missing. It touches none of the learner's files.
void set_up(const Workspace& workspace);

// Copies the file unless something is there already.
void add_if_missing(const fs::path& path, std::string_view bytes);

// Whether the exercise differs from its stub.
bool is_edited(const Workspace& workspace, const Chapter& chapter);

// Puts the stub back. Returns where the old text is kept, unless it was the stub's.
std::optional<fs::path> reset_exercise(const Workspace& workspace, const Chapter& chapter);

// Moves the file to the first free name under backups/, and returns that.
fs::path move_to_backups(const Workspace& workspace, const fs::path& file);

}  // namespace kit2048
