#include "languages/source.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/input_error.hpp"
#include "base/text.hpp"
#include "languages/python/notebook.hpp"
#include "system/files.hpp"

namespace kit2048 {
namespace {

// Just past the first `closer` from `start` on, or the end of the text.
std::size_t past(std::string_view text, std::string_view closer, std::size_t start) {
    const std::size_t found = text.find(closer, start);
    return found == std::string_view::npos ? text.size() : found + closer.size();
}

std::size_t end_of_string(std::string_view text, std::size_t start, const std::string& quote) {
    if (quote.size() > 1) {
        return past(text, quote, start + quote.size());
    }
    std::size_t at = start + 1;
    while (at < text.size() && text[at] != text[start] && text[at] != '\n') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return std::min(at + 1, text.size());
}

}  // namespace

Source read_source(const fs::path& path) {
    const std::string name = printable(decode_text(path.filename().string()));
    const Source file{
        name, decode_text(read_file(
                  path, has_notebook_name(name) ? largest_notebook_bytes : largest_source_bytes))};
    try {
        return is_notebook(file) ? sources_in_notebook(file).front() : file;
    } catch (const InputError& error) {
        throw InputError(
            say("{path}: {cause}", {{"path", path.string()}, {"cause", error.sentence()}}));
    }
}

std::string without_comments(std::string_view text, const Syntax& syntax, bool keeps_strings) {
    std::string code(text);
    for (std::size_t at = 0; at < text.size();) {
        const auto is_here = [&](const std::string& mark) {
            return text.substr(at).starts_with(mark);
        };
        const auto comment = std::ranges::find_if(syntax.comments, is_here, &Delimiters::open);
        const auto quote = std::ranges::find_if(syntax.quotes, is_here);
        std::size_t end = at + 1;
        bool blanks = false;
        if (comment != syntax.comments.end()) {
            end = past(text, comment->close, at + comment->open.size());
            blanks = true;
        } else if (quote != syntax.quotes.end()) {
            end = end_of_string(text, at, *quote);
            blanks = !keeps_strings;
        }
        for (; at < end; ++at) {
            code[at] = blanks && code[at] != '\n' ? ' ' : code[at];
        }
    }
    return code;
}

}  // namespace kit2048
