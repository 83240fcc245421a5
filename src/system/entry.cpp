#include "system/entry.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/input_error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "system/archive.hpp"
#include "system/files.hpp"

namespace kit2048 {
namespace {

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
    std::erase_if(entries, is_clutter);
    std::ranges::stable_sort(entries, {}, &Entry::path);
    return entries;
}

bool is_clutter(const Entry& entry) {
    constexpr std::array names{"__MACOSX",    "Thumbs.db",     "desktop.ini", "CMakeFiles",
                               "__pycache__", "site-packages", "node_modules"};
    return std::ranges::any_of(entry.path, [&](const std::string& part) {
        return part.starts_with('.') || part.ends_with('~') || std::ranges::count(names, part) > 0;
    });
}

}  // namespace kit2048
