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
    const Track* track = &cpp_track();
    // A file from outside the course, which stands in for the step's.
    std::optional<fs::path> own_file{};
    const Problem* own_problem = nullptr;  // For the site's Judge, beside those that ship.

    fs::path file_of(const CourseStep& step) const {
        return own_file.value_or(folder / (track->folder + track->file_name(step.name)));
    }
    fs::path own_folder() const { return folder / ".kit2048"; }
    Descriptor lock() const { return lock_file(own_folder() / "lock", options.cancellation); }
    std::string command(const std::string& words) const;
};

// Makes the folder, or adds to it what its track lacks. It touches none of the learner's files.
void set_up(const Workspace& workspace);

// Copies the file unless something is there already.
void add_if_missing(const fs::path& path, std::string_view bytes);

// What the step's file holds at first, in the language that is spoken, and the model answer.
std::string starter_of(const CourseStep& step, const Track& track);
std::string solution_of(const CourseStep& step, const Track& track);

// Nothing if the file is gone, or is too large to be a source file.
std::optional<Source> saved_source(const Workspace& workspace, const CourseStep& step);

// Whether the file differs from its starter.
bool is_edited(const Workspace& workspace, const CourseStep& step);

// Puts the starter back. Returns where the old text is kept, unless there was none of the
// learner's.
std::optional<fs::path> reset_step(const Workspace& workspace, const CourseStep& step);

// Says that a newer kit wrote this file of the workspace.
[[noreturn]] void throw_too_new(const fs::path& file);

// Where the path really is. Throws an InputError if a link leads it out of the workspace.
fs::path inside(const Workspace& workspace, const fs::path& path);

// Under backups/.
fs::path free_backup_name(const Workspace& workspace, const fs::path& file);

// Copies the file to that name, and returns it.
fs::path copy_to_backups(const Workspace& workspace, const fs::path& file);

}  // namespace kit2048
