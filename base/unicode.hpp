// What takes Unicode's tables, which are utf8proc's. An exercise is built without that library, so
// nothing in base/, reference/ or generator/ may include this.
#pragma once

#include <string>
#include <string_view>

#include "base/sentence.hpp"

namespace kit2048 {

// In a terminal's columns: two for Hangul, and none for a combining mark or a colour code.
std::size_t visible_width(std::string_view text);

// With spaces after it, up to a visible width of `width`.
std::string padded(std::string_view text, std::size_t width);
Sentence in_column(const Sentence& sentence, std::size_t width);

// macOS spells each Hangul syllable in a file name as two or three letters, and an accent apart
// from its letter. This joins them again (NFC). What is not UTF-8 stays as it is.
std::string with_hangul_composed(std::string_view text);

}  // namespace kit2048
