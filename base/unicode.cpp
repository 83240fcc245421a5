#include "base/unicode.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

namespace kit2048 {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

}  // namespace

std::size_t visible_width(std::string_view text) {
    std::size_t width = 0;
    bool in_colour_code = false;
    while (!text.empty()) {
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t length = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
        in_colour_code = in_colour_code || code == '\x1B';
        if (!in_colour_code) {
            width += length > 0 ? utf8proc_charwidth(code) : 1;  // A stray byte shows as one sign.
        }
        in_colour_code = in_colour_code && code != 'm';
        text.remove_prefix(length > 0 ? length : 1);
    }
    return width;
}

std::string padded(std::string_view text, std::size_t width) {
    return std::string(text).append(width - std::min(width, visible_width(text)), ' ');
}

Sentence in_column(const Sentence& sentence, std::size_t width) {
    return reshaped(sentence, [width](const std::string& words) { return padded(words, width); });
}

std::string with_hangul_composed(std::string_view text) {
    utf8proc_uint8_t* composed = nullptr;
    const utf8proc_ssize_t length =
        utf8proc_map(bytes_of(text), std::ssize(text), &composed, UTF8PROC_COMPOSE);
    const std::unique_ptr<void, void (*)(void*)> owner(composed, std::free);
    return length < 0 ? std::string(text) : std::string(composed, composed + length);
}

}  // namespace kit2048
