#include "system/style.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include <sys/ioctl.h>
#include <unistd.h>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace kit2048 {
namespace {

bool takes_escape_codes() {
    const char* const terminal = std::getenv("TERM");
    return isatty(STDOUT_FILENO) != 0 &&
           (terminal == nullptr || std::string_view(terminal) != "dumb");
}

// Zero if it is not known.
winsize screen_size() {
    winsize size{};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return size;
}

}  // namespace

std::string styled(const std::string& text, Style style, bool colour) {
    constexpr std::array codes{"\x1B[1m", "\x1B[1;32m", "\x1B[1;31m", "\x1B[36m", "\x1B[2m"};
    return colour ? codes.at(static_cast<int>(style)) + text + "\x1B[0m" : text;
}

bool stdout_takes_colour() {
    const char* const no_colour = std::getenv("NO_COLOR");
    return takes_escape_codes() && (no_colour == nullptr || *no_colour == '\0');
}

std::size_t page_width() {
    const std::size_t columns = screen_size().ws_col;
    return columns > 0 ? std::clamp<std::size_t>(columns, 60, 80) : 80;
}

std::optional<int> screen_rows() {
    const int rows = screen_size().ws_row;
    return rows > 0 ? std::optional(rows) : std::nullopt;
}

int rows_of(std::string_view text) {
    const std::size_t width = page_width();
    std::size_t rows = 0;
    for (const std::string_view line : lines_of(text)) {
        rows += std::max<std::size_t>(1, (visible_width(line) + width - 1) / width);
    }
    return static_cast<int>(rows);
}

std::string fresh_screen() {
    return takes_escape_codes() ? "\x1B[H\x1B[2J" : "\n";
}

std::string wrapped(std::string_view text, const std::string& first_prefix) {
    const std::size_t width = page_width();
    const std::size_t indent = visible_width(first_prefix);
    std::string page = first_prefix;
    std::size_t column = indent;
    for (const std::string_view word : split(text)) {
        if (column > indent && column + 1 + visible_width(word) > width) {
            page.append("\n").append(indent, ' ');
            column = indent;
        } else if (column > indent) {
            page += ' ';
            ++column;
        }
        page += word;
        column += visible_width(word);
    }
    return page + '\n';
}

std::string indented(std::string_view text, std::string_view prefix) {
    std::string page;
    for (const std::string_view line : lines_of(text)) {
        page.append(line.empty() ? "" : prefix).append(line).append("\n");
    }
    return page;
}

std::string shell_word(const std::string& text) {
    const bool is_plain =
        !text.empty() && text.find_first_of(" \t\n!\"#$&'()*;<>?[\\]^`{|}~") == std::string::npos;
    return is_plain ? text : '\'' + replace_all(text, "'", "'\\''") + '\'';
}

}  // namespace kit2048
