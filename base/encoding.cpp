#include "base/encoding.hpp"

#include <cerrno>
#include <cstdint>
#include <optional>
#include <system_error>

#include <iconv.h>

#include "base/text.hpp"

namespace kit2048 {
namespace {

// Nothing unless all the bytes fit.
std::optional<std::string> converted(std::string_view bytes, const char* from, const char* to) {
    iconv_t converter = iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw std::system_error(errno, std::generic_category(), std::string("iconv: ") + from);
    }
    std::string text(bytes.size() * 3, '\0');
    char* in = const_cast<char*>(bytes.data());  // iconv only reads it.
    char* out = text.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = text.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    text.resize(text.size() - out_left);
    return in_left == 0 ? std::optional(std::move(text)) : std::nullopt;
}

std::string to_utf8(std::string_view bytes) {
    bytes.remove_prefix(bytes.starts_with("\uFEFF") ? 3 : 0);
    if (is_utf8(bytes)) {
        return std::string(bytes);
    }
    const bool has_mark = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    if (auto text = converted(bytes, has_mark ? "UTF-16" : "CP949", "UTF-8")) {
        return std::move(*text);
    }
    // Windows-1252 leaves five bytes unused, so only what is no text at all gets as far as Latin-1.
    auto text = converted(bytes, "WINDOWS-1252", "UTF-8");
    return text ? std::move(*text) : converted(bytes, "ISO-8859-1", "UTF-8").value();
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    // A CRLF file that was converted a second time has two carriage returns to a line.
    return replace_all(replace_all(replace_all(to_utf8(bytes), "\r\r\n", "\n"), "\r\n", "\n"), "\r",
                       "\n");
}

std::string encode_utf16(const std::string& text) {
    return converted("\uFEFF" + text, "UTF-8", "UTF-16LE").value();
}

}  // namespace kit2048
