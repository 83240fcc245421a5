// The files in a folder or an archive. Nothing is ever unpacked under its name, so no name can
// lead anywhere.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/sentence.hpp"

namespace kit2048 {

struct Entry {
    std::vector<std::string> path;  // Its folders and then its name, in UTF-8. Never empty.
    bool is_folder = false;
    Sentence refusal{};  // If it must not be read, why: "it is a link", say.
    // Throws an InputError if it cannot be read: TooLarge if it has more than `limit` bytes.
    std::function<std::string(std::size_t limit)> read{};
    std::size_t size = 0;     // In an archive, what it claims to unpack to.
    bool is_skipped = false;  // A folder such as .git, which stands here only to be named.

    std::string path_text() const;
};

// An entry for a path as a file system or an archive spells it.
Entry entry_named(std::string_view raw_path);

// Of a folder, at any depth and without following links, or of an archive. Sorted by path, and
// without clutter. Throws an InputError if it is neither.
std::vector<Entry> entries_under(const std::filesystem::path& folder_or_archive);

// Hidden files, __MACOSX, build folders and the like.
bool is_clutter(const Entry& entry);

// Drops those, and Python's virtual environments. Of a folder, one skipped entry is left.
void drop_clutter(std::vector<Entry>& entries);

// The folder on the way to it, such as Debug/, that an IDE would write to. People use them too.
std::optional<Entry> output_folder_of(const Entry& entry);

}  // namespace kit2048
