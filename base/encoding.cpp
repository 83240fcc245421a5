#include "base/encoding.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <istream>

#include <iconv.h>

#include "base/input_error.hpp"
#include "base/text.hpp"

namespace kit2048 {
namespace {

using namespace std::string_view_literals;

// UTF-32LE comes before UTF-16LE, whose mark is the start of its own.
constexpr std::array<Encoding, 5> encodings{{
    {"UTF-8", "\xEF\xBB\xBF", "\n", "\r"},
    {"UTF-32LE", "\xFF\xFE\0\0"sv, "\n\0\0\0"sv, "\r\0\0\0"sv},
    {"UTF-32BE", "\0\0\xFE\xFF"sv, "\0\0\0\n"sv, "\0\0\0\r"sv},
    {"UTF-16LE", "\xFF\xFE", "\n\0"sv, "\r\0"sv},
    {"UTF-16BE", "\xFE\xFF", "\0\n"sv, "\0\r"sv},
}};

Encoding detect_encoding(std::string_view start) {
    for (const Encoding& encoding : encodings) {
        if (start.starts_with(encoding.byte_order_mark)) {
            return encoding;
        }
    }
    // Without a mark, UTF-16 shows by the zero beside its first ASCII character.
    if (start.size() >= 2 && (start[0] == '\0') != (start[1] == '\0')) {
        return encodings.at(start[1] == '\0' ? 3 : 4);
    }
    return encodings.front();
}

std::optional<std::string> convert(std::string bytes, const char* encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return std::nullopt;
    }
    std::string text(bytes.size() * 3, '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = text.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    text.resize(text.size() - out_left);
    return in_left == 0 ? std::optional(text) : std::nullopt;
}

std::string to_utf8(std::string bytes, const Encoding& encoding) {
    if (bytes.starts_with(encoding.byte_order_mark)) {
        bytes.erase(0, encoding.byte_order_mark.size());
    }
    const bool wide = encoding.newline.size() > 1;
    if (!wide && is_utf8(bytes)) {
        return bytes;
    }
    // A Western no-break space and the letter after it can spell a Korean syllable by chance.
    const bool is_western =
        std::ranges::all_of(bytes, [](char byte) { return (byte & 0x80) == 0 || byte == '\xA0'; });
    const auto text = convert(bytes, wide ? encoding.name : is_western ? "ISO-8859-1" : "CP949");
    return text ? *text : convert(bytes, "ISO-8859-1").value_or(printable(bytes));
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    const std::string text = to_utf8(std::string(bytes), detect_encoding(bytes));
    // A CRLF file that was converted a second time has two carriage returns to a line.
    return replace_all(replace_all(replace_all(text, "\r\r\n", "\n"), "\r\n", "\n"), "\r", "\n");
}

LineReader::LineReader(std::istream& in) : in_(in) {
    unread_ = read_bytes(4);
    encoding_ = detect_encoding(unread_);
}

std::optional<std::string> LineReader::next() {
    constexpr std::size_t longest_line = 1 << 20;
    ++line_number_;
    std::string line;
    while (line.size() < longest_line) {
        const std::string unit = read_bytes(encoding_.newline.size());
        const bool ends_crlf = after_carriage_return_ && unit == encoding_.newline;
        after_carriage_return_ = unit == encoding_.carriage_return;
        if (ends_crlf) {
            continue;
        }
        if (unit.empty() && line.empty()) {
            return std::nullopt;
        }
        if (unit.empty() || unit == encoding_.newline || after_carriage_return_) {
            return to_utf8(line, encoding_);
        }
        line += unit;
    }
    throw InputError(say("this line is longer than a megabyte"));
}

std::string LineReader::read_bytes(std::size_t count) {
    std::string bytes;
    if (!unread_.empty()) {
        bytes = unread_.substr(0, count);
        unread_.erase(0, count);
    }
    while (bytes.size() < count && in_.good()) {
        const int byte = in_.rdbuf()->sbumpc();
        if (byte == std::istream::traits_type::eof()) {
            in_.setstate(std::ios::eofbit);
        } else {
            bytes += static_cast<char>(byte);
        }
    }
    return bytes;
}

}  // namespace kit2048
