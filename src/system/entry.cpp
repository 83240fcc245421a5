#include "system/entry.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/encoding.hpp"
#include "base/input_error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "system/archive.hpp"
#include "system/files.hpp"

namespace kit2048 {
namespace {

using Path = std::vector<std::string>;

bool is_clutter_name(const std::string& name) {
    constexpr std::array names{"__MACOSX",    "Thumbs.db",     "desktop.ini", "CMakeFiles",
                               "__pycache__", "site-packages", "node_modules"};
    return name.starts_with('.') || name.ends_with('~') || std::ranges::count(names, name) > 0;
}

Entry skipped_folder(const Path& path) {
    return {.path = path, .is_folder = true, .is_skipped = true};
}

// The path up to its first part that is clutter, or else nothing. A program may lie beside a
// pyvenv.cfg, so only the environment's own parts count.
Path clutter_in(const Entry& entry, const std::set<Path>& environments) {
    constexpr std::array parts_of_environment{"bin",   "scripts", "include",   "lib",
                                              "lib64", "share",   "pyvenv.cfg"};
    Path path;
    for (const std::string& name : entry.path) {
        const bool is_environment = environments.contains(path) &&
                                    std::ranges::count(parts_of_environment, lower_case(name)) > 0;
        path.push_back(name);
        if (is_environment || is_clutter_name(name)) {
            return path;
        }
    }
    return {};
}

// An editor's backup without its original, or a hidden file that is all there is in its folder.
bool may_be_only_copy(const Entry& entry, const std::set<Path>& paths) {
    if (entry.is_folder) {
        return false;
    }
    Path path = entry.path;
    if (!path.back().starts_with('.')) {
        const bool is_backup = path.back().ends_with('~');
        path.back().pop_back();
        return is_backup && !paths.contains(path);
    }
    if (!fs::path(path.back()).has_extension()) {
        return false;  // Such as .gitkeep.
    }
    path.pop_back();
    const auto is_inside = [&](auto other) {
        return other != paths.end() && std::ranges::mismatch(path, *other).in1 == path.end();
    };
    const auto first = paths.lower_bound(path);
    return !path.empty() && *first == entry.path && !is_inside(std::next(first));
}

void add_folder(std::vector<Entry>& entries, const fs::path& root, const fs::path& folder) {
    for (const fs::path& path : entries_of(folder)) {
        Entry entry = entry_named(path.lexically_relative(root).string());
        std::error_code error;
        const fs::file_status status = fs::symlink_status(path, error);
        entry.is_folder = fs::is_directory(status);
        entry.read = [path](std::size_t limit) { return read_file(path, limit); };
        if (fs::is_symlink(status)) {
            entry.refusal = say("it is a link");
        } else if (!entry.is_folder && !fs::is_regular_file(status)) {
            entry.refusal = say("it is not an ordinary file");
        } else if (entry.is_folder && !is_clutter(entry)) {
            try {
                add_folder(entries, root, path);
            } catch (const InputError&) {
                entry.refusal = say("it cannot be read");
            }
        }
        entries.push_back(entry);
    }
}

}  // namespace

std::string Entry::path_text() const {
    return excerpt(fmt::format("{}", fmt::join(path, "/")), 200);
}

Entry entry_named(std::string_view raw_path) {
    const std::string text = with_hangul_composed(decode_text(raw_path));
    Entry entry;
    bool escapes = text.starts_with('/') || text.starts_with('\\');
    for (const std::string_view part : split(text, "/\\")) {
        const bool leads_out =
            part == ".." || (entry.path.empty() && part.size() == 2 && part[1] == ':');
        escapes = escapes || leads_out;
        if (!leads_out && part != ".") {
            entry.path.push_back(replace_all(replace_all(printable(part), "\n", " "), "\t", " "));
        }
    }
    if (entry.path.empty()) {
        entry.path = {"."};
    }
    entry.refusal = escapes ? say("it would unpack outside its folder") : Sentence();
    return entry;
}

std::vector<Entry> entries_under(const fs::path& folder_or_archive) {
    std::vector<Entry> entries;
    if (fs::is_directory(folder_or_archive)) {
        add_folder(entries, folder_or_archive, folder_or_archive);
    } else {
        entries = entries_in_archive_file(folder_or_archive);
    }
    drop_clutter(entries);
    std::ranges::stable_sort(entries, {}, &Entry::path);
    return entries;
}

bool is_clutter(const Entry& entry) {
    return std::ranges::any_of(entry.path, is_clutter_name);
}

void drop_clutter(std::vector<Entry>& entries) {
    std::set<Path> paths;
    std::set<Path> environments;
    for (const Entry& entry : entries) {
        paths.insert(entry.path);
        if (entry.path.back() == "pyvenv.cfg") {
            environments.emplace(entry.path.begin(), entry.path.end() - 1);
        }
    }
    std::set<Path> folders;
    std::erase_if(entries, [&](const Entry& entry) {
        const Path clutter = clutter_in(entry, environments);
        if (clutter == entry.path && may_be_only_copy(entry, paths)) {
            return false;
        }
        const bool is_folder = entry.is_folder || clutter.size() < entry.path.size();
        if (!clutter.empty() && is_folder && clutter.back() != "." &&
            clutter.back() != "__MACOSX") {
            folders.insert(clutter);
        }
        return !clutter.empty();
    });
    std::ranges::transform(folders, std::back_inserter(entries), skipped_folder);
}

std::optional<Entry> output_folder_of(const Entry& entry) {
    constexpr std::array names{"debug", "release", "x64",   "x86",    "out",
                               "bin",   "obj",     "build", "target", "dist"};
    const auto end = entry.path.end() - (entry.is_folder ? 0 : 1);
    const auto folder = std::find_if(entry.path.begin(), end, [&](const std::string& name) {
        return name.starts_with("cmake-build-") || std::ranges::count(names, lower_case(name)) > 0;
    });
    return folder == end ? std::nullopt
                         : std::optional(skipped_folder({entry.path.begin(), folder + 1}));
}

}  // namespace kit2048
