#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kit2048 {

inline constexpr std::size_t largest_source_bytes = 1 << 20;

// A student's file.
struct Source {
    std::string name;       // As the student knows it.
    std::string text;       // UTF-8 with LF line ends.
    bool has_crlf = false;  // As it was saved, which a patch for it must follow.
};

// Of a notebook, its code. Throws an InputError if the file cannot be read, or is too large to be a
// source file.
Source read_source(const std::filesystem::path& path);

struct Delimiters {
    std::string open;
    std::string close;
};

// How a language marks what is not code. Of two openers that start alike, the longer comes first.
struct Syntax {
    std::vector<Delimiters> comments;
    std::vector<std::string> quotes;  // A string in one-character quotes ends with its line.
    bool indents_blocks = false;
};

// The text with spaces in place of its comments, and of what is inside its strings unless
// `keeps_strings`.
std::string without_comments(std::string_view text, const Syntax& syntax, bool keeps_strings);

struct Token {
    std::string_view text;
    std::size_t begin;  // In bytes.

    std::size_t end() const { return begin + text.size(); }
    bool is_name() const;  // A keyword too.
};

// Without comments, and without the preprocessor's lines. They point into the text.
std::vector<Token> tokens_of(std::string_view text, const Syntax& syntax);

// 1, unless the first token opens a bracket: then as many as reach its closer.
std::size_t length_of_group(std::span<const Token> tokens);

}  // namespace kit2048
