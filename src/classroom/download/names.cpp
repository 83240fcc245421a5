#include "classroom/download/names.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8proc.h>

#include "base/text.hpp"

namespace kit2048 {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

std::string folded(std::string_view text) {
    constexpr auto options = static_cast<utf8proc_option_t>(  // NOLINT(*EnumCastOutOfRange)
        UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t length = utf8proc_map(bytes_of(text), std::ssize(text), &bytes, options);
    const std::unique_ptr<void, void (*)(void*)> owner(bytes, std::free);
    std::string plain = length < 0 ? "" : std::string(bytes, bytes + length);
    // Unicode does not count a stroke as an accent.
    for (const auto& [from, to] : {std::pair{"đ", "d"}, {"ø", "o"}, {"ł", "l"}, {"ı", "i"}}) {
        plain = replace_all(plain, from, to);
    }
    return plain;
}

enum class Kind { other, digit, latin, letter };

Kind kind_of(utf8proc_int32_t code) {
    if (code >= '0' && code <= '9') {
        return Kind::digit;
    }
    if (utf8proc_category_string(code)[0] != 'L') {
        return Kind::other;
    }
    constexpr utf8proc_int32_t first_greek = 0x370;
    return code < first_greek ? Kind::latin : Kind::letter;
}

}  // namespace

bool is_number(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

Words words_of(std::string_view text) {
    const std::string plain = folded(text);
    Words words;
    Kind last = Kind::other;
    for (std::string_view rest = plain; !rest.empty();) {
        utf8proc_int32_t code = 0;
        const auto length = std::max<utf8proc_ssize_t>(
            utf8proc_iterate(bytes_of(rest), std::ssize(rest), &code), 1);
        const Kind kind = kind_of(code);
        if (kind != Kind::other) {
            if (kind != last) {
                words.emplace_back();
            } else if (words.back() == "0") {
                words.back().clear();
            }
            words.back() += rest.substr(0, length);
        }
        last = kind;
        rest.remove_prefix(length);
    }
    return words;
}

std::string run_together(std::span<const std::string> words, std::string_view between) {
    return fmt::format("{}", fmt::join(words, between));
}

Words orders_of(Words name) {
    constexpr std::size_t most_words = 12;
    Words orders;
    while (orders.size() < std::min(name.size(), most_words)) {
        orders.push_back(run_together(name));
        std::ranges::rotate(name, name.begin() + 1);
    }
    return orders;
}

}  // namespace kit2048
