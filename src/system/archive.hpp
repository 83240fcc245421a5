// Zip and other archives, through libarchive.
#pragma once

#include "system/entry.hpp"

namespace kit2048 {

bool is_archive_name(const std::string& name);

// Both throw an InputError if the archive is damaged, or has too many entries.
std::vector<Entry> entries_in_archive_file(const std::filesystem::path& path);
std::vector<Entry> entries_in_archive(std::string bytes, std::size_t most_entries,
                                      std::size_t most_bytes);

struct PackedFile {
    std::string path;
    std::string bytes;
    unsigned mode = 0644;
};

// The bytes of a zip that holds these files.
std::string zip_of(const std::vector<PackedFile>& files);

}  // namespace kit2048
