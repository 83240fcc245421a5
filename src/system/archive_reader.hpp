// libarchive's way through an archive: from the start, and forwards only.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include <archive.h>

#include "system/files.hpp"

namespace kit2048 {

using Archive = std::unique_ptr<archive, decltype(&archive_free)>;

// Opens the same archive each time that it is called.
using Opener = std::function<int(archive*)>;

// libarchive drops a UTF-8 name that the thread's locale cannot spell.
void use_utf8_names();

// Each of these throws an InputError if the archive is damaged.
Archive open_reader(const Opener& open);

// Null at the end.
archive_entry* next_header(const Archive& reader);

// What follows the header. That may lie about the size, so `limit` is on what really comes out.
std::string read_data(const Archive& reader, std::size_t limit);

// Throws TooLarge if `size` is past the limit.
void check_size(std::size_t size, std::size_t limit);

}  // namespace kit2048
