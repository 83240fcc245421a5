#include "tutor/workspace.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "languages/amalgamate.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

std::string stub_of(const Chapter& chapter) {
    return read_file(data_folder() / "student" / chapter.exercise->file_name());
}

}  // namespace

std::string Workspace::command(const std::string& words) const {
    return replace_all(command_pattern, "{}", words);
}

void set_up(const Workspace& workspace) {
    make_folder(workspace.folder);
    make_folder(workspace.own_folder());
    const Descriptor lock = workspace.lock();
    for (const Chapter& chapter : course().chapters) {
        add_if_missing(workspace.file_of(chapter), stub_of(chapter));
    }
    // For clangd. The path is relative, so the workspace can be moved.
    add_if_missing(workspace.folder / "compile_flags.txt",
                   "-xc++\n-std=c++20\n-I.kit2048/include\n");
    for (const std::string& header : exercise_headers()) {
        update_file(workspace.own_folder() / "include" / header, read_file(data_folder() / header));
    }
}

void add_if_missing(const fs::path& path, std::string_view bytes) {
    if (!is_taken(path)) {
        write_file(path, bytes);
    }
}

bool is_edited(const Workspace& workspace, const Chapter& chapter) {
    return read_source(workspace.file_of(chapter)).text != stub_of(chapter);
}

std::optional<fs::path> reset_exercise(const Workspace& workspace, const Chapter& chapter) {
    const fs::path file = workspace.file_of(chapter);
    if (read_file(file) == stub_of(chapter)) {
        return std::nullopt;
    }
    fs::path backup = move_to_backups(workspace, file);
    write_file(file, stub_of(chapter));
    return backup;
}

fs::path move_to_backups(const Workspace& workspace, const fs::path& file) {
    const fs::path folder = workspace.folder / "backups";
    make_folder(folder);
    for (int number = 1;; ++number) {
        fs::path backup = folder / fmt::format("{}.{}{}", file.stem().string(), number,
                                               file.extension().string());
        if (!is_taken(backup)) {
            write_file(backup, read_file(file));  // Not a rename: the file may be a link.
            fs::remove(file);
            return backup;
        }
    }
}

}  // namespace kit2048
