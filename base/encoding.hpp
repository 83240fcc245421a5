// Text as people really save it.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

namespace kit2048 {

// UTF-8 with LF line ends and no byte order mark, from UTF-8, UTF-16, UTF-32 or CP949 with any
// line ends. Bytes that fit none of them are read as Latin-1, so this never fails.
std::string decode_text(std::string_view bytes);

// How a file spells its characters.
struct Encoding {
    const char* name;
    std::string_view byte_order_mark;
    std::string_view newline;
    std::string_view carriage_return;
};

// Decodes as decode_text does, a line at a time, so that endless input is not read to its end.
class LineReader {
public:
    explicit LineReader(std::istream& in);

    // Nothing at the end. Throws InputError for a line that is longer than a megabyte.
    std::optional<std::string> next();

    // Of the line last asked for, from 1.
    int line_number() const { return line_number_; }

private:
    std::string read_bytes(std::size_t count);

    std::istream& in_;
    std::string unread_;
    Encoding encoding_{};
    bool after_carriage_return_ = false;
    int line_number_ = 0;
};

}  // namespace kit2048
