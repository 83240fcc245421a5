#include "system/archive_reader.hpp"

#include <array>
#include <clocale>

#include "base/text.hpp"

namespace kit2048 {
namespace {

[[noreturn]] void throw_damaged(const Archive& reader) {
    const char* const cause = archive_error_string(reader.get());
    throw InputError(
        say("it is not a readable archive: {cause}",
            {{"cause", cause != nullptr ? excerpt(cause, 200) : say("it is damaged")}}));
}

}  // namespace

void use_utf8_names() {
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    uselocale(utf8);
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

archive_entry* next_header(const Archive& reader) {
    archive_entry* header = nullptr;
    const int status = archive_read_next_header(reader.get(), &header);
    if (status < ARCHIVE_WARN) {
        throw_damaged(reader);
    }
    return status == ARCHIVE_EOF ? nullptr : header;
}

std::string read_data(const Archive& reader, std::size_t limit) {
    std::string bytes;
    std::array<char, 1 << 16> buffer;
    while (const la_ssize_t count = archive_read_data(reader.get(), buffer.data(), buffer.size())) {
        if (count < 0) {
            throw_damaged(reader);
        }
        bytes.append(buffer.data(), count);
        check_size(bytes.size(), limit);
    }
    return bytes;
}

void check_size(std::size_t size, std::size_t limit) {
    if (size > limit) {
        throw TooLarge(say("it is larger than {limit} MB", {{"limit", limit >> 20}}));
    }
}

}  // namespace kit2048
