#include "system/archive.hpp"

#include <algorithm>
#include <array>
#include <clocale>
#include <memory>

#include <archive.h>
#include <archive_entry.h>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "system/files.hpp"

namespace kit2048 {
namespace {

using Archive = std::unique_ptr<archive, decltype(&archive_free)>;

// Opens the same archive each time that it is called.
using Opener = std::function<int(archive*)>;

// libarchive drops a UTF-8 name that the thread's locale cannot spell.
void use_utf8_names() {
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    uselocale(utf8);
}

[[noreturn]] void throw_damaged(const Archive& reader) {
    const char* const cause = archive_error_string(reader.get());
    throw InputError(
        say("it is not a readable archive: {cause}",
            {{"cause", cause != nullptr ? excerpt(cause, 200) : say("it is damaged")}}));
}

Archive open_reader(const Opener& open) {
    use_utf8_names();
    Archive reader(archive_read_new(), archive_free);
    for (const auto support :
         {archive_read_support_format_zip, archive_read_support_format_tar,
          archive_read_support_format_7zip, archive_read_support_filter_gzip}) {
        support(reader.get());
    }
    if (open(reader.get()) != ARCHIVE_OK) {
        throw_damaged(reader);
    }
    return reader;
}

// Null at the end.
archive_entry* next_header(const Archive& reader) {
    archive_entry* header = nullptr;
    const int status = archive_read_next_header(reader.get(), &header);
    if (status < ARCHIVE_WARN) {
        throw_damaged(reader);
    }
    return status == ARCHIVE_EOF ? nullptr : header;
}

// A header may lie about the size, so the limit is on what really comes out.
std::string read_entry(const Opener& open, std::size_t index, std::size_t limit) {
    const Archive reader = open_reader(open);
    for (std::size_t skipped = 0; skipped <= index; ++skipped) {
        next_header(reader);
    }
    std::string bytes;
    std::array<char, 1 << 16> buffer;
    while (const la_ssize_t count = archive_read_data(reader.get(), buffer.data(), buffer.size())) {
        if (count < 0) {
            throw_damaged(reader);
        }
        bytes.append(buffer.data(), count);
        if (bytes.size() > limit) {
            throw TooLarge(say("it is larger than {limit} MB", {{"limit", limit >> 20}}));
        }
    }
    return bytes;
}

Entry entry_of(archive_entry* header) {
    const char* const name = archive_entry_pathname(header);
    Entry entry = entry_named(name != nullptr ? name : in_words(say("unreadable name")));
    entry.is_folder = archive_entry_filetype(header) == AE_IFDIR;
    if (archive_entry_filetype(header) == AE_IFLNK || archive_entry_hardlink(header) != nullptr) {
        entry.refusal = say("it is a link");
    } else if (!entry.is_folder && archive_entry_filetype(header) != AE_IFREG) {
        entry.refusal = say("it is not an ordinary file");
    } else if (archive_entry_is_encrypted(header) != 0) {
        entry.refusal = say("it needs a password");
    }
    return entry;
}

std::vector<Entry> list_entries(const Opener& open, std::size_t most_entries,
                                std::size_t most_bytes) {
    const Archive reader = open_reader(open);
    std::vector<Entry> entries;
    std::size_t bytes = 0;
    while (archive_entry* const header = next_header(reader)) {
        const auto size = static_cast<std::size_t>(archive_entry_size(header));
        if (entries.size() == most_entries) {
            throw InputError(say("it holds more than {limit} files", {{"limit", most_entries}}));
        }
        if (size > most_bytes - bytes) {
            throw InputError(
                say("it unpacks to more than {limit} MB", {{"limit", most_bytes >> 20}}));
        }
        bytes += size;
        entries.push_back(entry_of(header));
        entries.back().read = [open, index = entries.size() - 1](std::size_t limit) {
            return read_entry(open, index, limit);
        };
    }
    return entries;
}

}  // namespace

bool is_archive_name(const std::string& name) {
    constexpr std::array endings{".zip", ".tar", ".tar.gz", ".tgz", ".7z"};
    return std::ranges::any_of(
        endings, [&](const char* ending) { return lower_case(name).ends_with(ending); });
}

std::vector<Entry> entries_in_archive_file(const fs::path& path) {
    constexpr std::size_t most_entries = 1'000'000;
    if (access(path.c_str(), R_OK) != 0) {
        throw_file_error(FileAction::read, path);
    }
    try {
        return list_entries(
            [path](archive* reader) {
                return archive_read_open_filename(reader, path.c_str(), 1 << 16);
            },
            most_entries, SIZE_MAX);
    } catch (const InputError& error) {
        throw InputError(
            say("{path}: {cause}", {{"path", path.string()}, {"cause", error.sentence()}}));
    }
}

std::vector<Entry> entries_in_archive(std::string bytes, std::size_t most_entries,
                                      std::size_t most_bytes) {
    const auto shared = std::make_shared<const std::string>(std::move(bytes));
    return list_entries(
        [shared](archive* reader) {
            return archive_read_open_memory(reader, shared->data(), shared->size());
        },
        most_entries, most_bytes);
}

std::string zip_of(const std::vector<PackedFile>& files) {
    use_utf8_names();
    std::string zip;
    const Archive writer(archive_write_new(), archive_free);
    archive_write_set_format_zip(writer.get());
    archive_write_set_bytes_in_last_block(writer.get(), 1);
    const auto append = [](archive*, void* out, const void* bytes, std::size_t count) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), count);
        return static_cast<la_ssize_t>(count);
    };
    archive_write_open(writer.get(), &zip, nullptr, append, nullptr);
    for (const PackedFile& file : files) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> header(
            archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(header.get(), file.path.c_str());
        archive_entry_set_mode(header.get(), AE_IFREG | file.mode);
        archive_entry_set_size(header.get(), std::ssize(file.bytes));
        if (archive_write_header(writer.get(), header.get()) < ARCHIVE_WARN ||
            archive_write_data(writer.get(), file.bytes.data(), file.bytes.size()) < 0) {
            throw Error(say("cannot pack {path}", {{"path", file.path}}));
        }
    }
    archive_write_close(writer.get());
    return zip;
}

}  // namespace kit2048
