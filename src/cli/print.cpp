#include "cli/print.hpp"

#include <fmt/core.h>

#include "system/style.hpp"

namespace kit2048 {

void print_line(const Sentence& sentence, std::FILE* stream) {
    fmt::print(stream, "{}\n", in_words(sentence));
}

void print_wrapped(const Sentence& sentence) {
    fmt::print("{}", screen_rows() ? wrapped(in_words(sentence), "") : in_words(sentence) + '\n');
}

void print_paragraph(const Sentence& sentence) {
    fmt::print("\n{}\n", in_words(sentence));
}

std::string notice_line(const Sentence& sentence) {
    return "kit2048: " + in_words(sentence) + '\n';
}

void print_notice(const Sentence& sentence) {
    fmt::print(stderr, "{}", notice_line(sentence));
}

}  // namespace kit2048
