#include "languages/source.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "system/files.hpp"

namespace kit2048 {
namespace {

// Just past the first `closer` from `start` on, or the end of the text.
std::size_t past(std::string_view text, std::string_view closer, std::size_t start) {
    const std::size_t found = text.find(closer, start);
    return found == std::string_view::npos ? text.size() : found + closer.size();
}

std::size_t end_of_string(std::string_view text, std::size_t start) {
    const std::string triple(3, text[start]);
    if (text.substr(start).starts_with(triple)) {
        return past(text, triple, start + 3);
    }
    std::size_t at = start + 1;
    while (at < text.size() && text[at] != text[start] && text[at] != '\n') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return std::min(at + 1, text.size());
}

}  // namespace

Source read_source(const fs::path& path) {
    return {printable(decode_text(path.filename().string())),
            decode_text(read_file(path, largest_source_bytes))};
}

std::string without_comments(std::string_view text, Comments style, bool keeps_strings) {
    std::string code(text);
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view rest = text.substr(at);
        std::size_t end = at + 1;
        bool blanks = true;
        if (rest.starts_with(style == Comments::hash ? "#" : "//")) {
            end = past(text, "\n", at);
        } else if (style == Comments::slashes && rest.starts_with("/*")) {
            end = past(text, "*/", at + 2);
        } else if (rest.starts_with('"') || rest.starts_with('\'')) {
            end = end_of_string(text, at);
            blanks = !keeps_strings;
        } else {
            blanks = false;
        }
        for (; at < end; ++at) {
            code[at] = blanks && code[at] != '\n' ? ' ' : code[at];
        }
    }
    return code;
}

}  // namespace kit2048
