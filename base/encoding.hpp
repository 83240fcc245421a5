// Text as people really save it.
#pragma once

#include <string>
#include <string_view>

namespace kit2048 {

// UTF-8 with LF line ends and no byte order mark, from the first of these that fits all the bytes:
// UTF-8, UTF-16 with a mark, CP949 and Windows-1252. Call it once, where a file is read.
std::string decode_text(std::string_view bytes);

// Little-endian, with a mark. The text must be UTF-8.
std::string encode_utf16(const std::string& text);

}  // namespace kit2048
