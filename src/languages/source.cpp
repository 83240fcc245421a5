#include "languages/source.hpp"

#include <algorithm>
#include <cctype>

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

bool is_in_word(char letter) {
    const auto byte = static_cast<unsigned char>(letter);
    return std::isalnum(byte) != 0 || letter == '_' || letter == '$' || byte >= 0x80;
}

std::size_t end_of_token(std::string_view code, std::size_t start, const Syntax& syntax) {
    const std::string_view rest = code.substr(start);
    const auto quote = std::ranges::find_if(
        syntax.quotes, [&](const std::string& mark) { return rest.starts_with(mark); });
    if (quote != syntax.quotes.end()) {
        return end_of_string(code, start, *quote);
    }
    if (is_in_word(rest.front())) {
        return std::find_if_not(code.begin() + start, code.end(), is_in_word) - code.begin();
    }
    static const std::vector<std::string_view> operators =
        split("<<= >>= //= == != <= >= && || ++ -- += -= *= /= %= |= &= ^= << >> -> :: //");
    const auto longer = std::ranges::find_if(operators, [&](std::string_view each) {
        return rest.starts_with(each) && !(each == "::" && syntax.indents_blocks);
    });
    return start + (longer != operators.end() ? longer->size() : 1);
}

}  // namespace

Source read_source(const fs::path& path) {
    const std::string name = printable(decode_text(path.filename().string()));
    const std::string bytes =
        read_file(path, has_notebook_name(name) ? largest_notebook_bytes : largest_source_bytes);
    const Source file{name, decode_text(bytes), bytes.find("\r\n") != std::string::npos};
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

bool Token::is_name() const {
    return is_in_word(text.front()) && std::isdigit(static_cast<unsigned char>(text.front())) == 0;
}

std::vector<Token> tokens_of(std::string_view text, const Syntax& syntax) {
    const std::string code = without_comments(text, syntax, true);
    std::vector<Token> tokens;
    for (std::size_t at = 0; (at = code.find_first_not_of(" \t\n\f\v\\", at)) < code.size();) {
        if (code[at] == '#') {
            do {
                at = past(code, "\n", at);
            } while (at < code.size() && code[at - 2] == '\\');
        } else {
            tokens.push_back({text.substr(at, end_of_token(code, at, syntax) - at), at});
            at = tokens.back().end();
        }
    }
    return tokens;
}

std::size_t length_of_group(std::span<const Token> tokens) {
    std::size_t length = 0;
    for (int depth = 0; length < tokens.size() && (length == 0 || depth > 0); ++length) {
        const std::string_view text = tokens[length].text;
        depth += static_cast<int>(text == "(" || text == "[" || text == "{") -
                 static_cast<int>(text == ")" || text == "]" || text == "}");
    }
    return std::max<std::size_t>(length, 1);
}

}  // namespace kit2048
