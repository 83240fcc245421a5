#include "tutor/workspace.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "grading/starters.hpp"
#include "languages/cpp/kit_code.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

// Within student/ and reference/solutions/.
fs::path kit_path_of(const CourseStep& step, const Track& track) {
    return track.folder + (step.is_program() ? "programs/" : "") + track.file_name(step.name);
}

// For clangd. The path is relative, so the workspace can be moved.
void add_headers(const Workspace& workspace) {
    add_if_missing(workspace.folder / "compile_flags.txt",
                   "-xc++\n-std=c++20\n-I.kit2048/include\n");
    for (const std::string& header : exercise_headers()) {
        update_file(workspace.own_folder() / "include" / header, read_file(data_folder() / header));
    }
}

}  // namespace

std::string Workspace::command(const std::string& words) const {
    return replace_all(command_pattern, "{}", words);
}

void set_up(const Workspace& workspace) {
    make_folder(workspace.folder);
    make_folder(workspace.own_folder());
    const Descriptor lock = workspace.lock();
    const Track& track = *workspace.track;
    for (const CourseStep* step : steps()) {
        add_if_missing(workspace.file_of(*step), starter_of(*step, track));
    }
    for (const Source& support : support_of(track)) {
        add_if_missing(workspace.folder / track.folder / support.name, support.text);
    }
    if (&track == &cpp_track()) {
        add_headers(workspace);
    }
}

void add_if_missing(const fs::path& path, std::string_view bytes) {
    if (!is_taken(path)) {
        write_file(path, bytes);
    }
}

std::string starter_of(const CourseStep& step, const Track& track) {
    return starter_at(kit_path_of(step, track)).text;
}

std::string solution_of(const CourseStep& step, const Track& track) {
    return read_file(data_folder() / "reference/solutions" / kit_path_of(step, track));
}

std::optional<Source> saved_source(const Workspace& workspace, const CourseStep& step) {
    const fs::path file = workspace.file_of(step);
    try {
        return is_taken(file) ? std::optional(read_source(file)) : std::nullopt;
    } catch (const TooLarge&) {
        return std::nullopt;
    }
}

bool is_edited(const Workspace& workspace, const CourseStep& step) {
    const std::optional<Source> source = saved_source(workspace, step);
    const Track& track = *workspace.track;
    return workspace.own_file || !source ||
           !is_starter(*source, {track.file_name(step.name), starter_of(step, track)});
}

std::optional<fs::path> reset_step(const Workspace& workspace, const CourseStep& step) {
    const fs::path file = workspace.file_of(step);
    const std::string starter = starter_of(step, *workspace.track);
    std::optional<fs::path> backup;
    if (fs::exists(file) && read_file(file) != starter) {
        backup = copy_to_backups(workspace, file);
    }
    write_file(file, starter);
    return backup;
}

void throw_too_new(const fs::path& file) {
    throw InputError(say("{file} was written by a newer kit2048. Upgrade to go on with it.",
                         {{"file", file.string()}}));
}

fs::path inside(const Workspace& workspace, const fs::path& path) {
    std::error_code error;
    fs::path real = fs::weakly_canonical(path, error);
    const fs::path relative = real.lexically_relative(fs::canonical(workspace.folder));
    if (error || relative.empty() || *relative.begin() == ".." || fs::is_symlink(real)) {
        throw InputError(
            say("{file} is a link that leads out of the workspace", {{"file", path.string()}}));
    }
    return real;
}

fs::path free_backup_name(const Workspace& workspace, const fs::path& file) {
    for (int number = 1;; ++number) {
        fs::path backup =
            workspace.folder / "backups" /
            fmt::format("{}.{}{}", file.stem().string(), number, file.extension().string());
        if (!is_taken(backup)) {
            return backup;
        }
    }
}

fs::path copy_to_backups(const Workspace& workspace, const fs::path& file) {
    fs::path backup = free_backup_name(workspace, file);
    write_file(backup, read_file(file), static_cast<unsigned>(fs::status(file).permissions()));
    return backup;
}

}  // namespace kit2048
