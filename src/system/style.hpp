// Text for a terminal.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kit2048 {

enum class Style { strong, good, bad, code, faint };

// Plain unless `colour`.
std::string styled(const std::string& text, Style style, bool colour);

// Whether stdout is a terminal that wants colour.
bool stdout_takes_colour();

// The terminal's width, but from 60 to 80 columns. 80 if stdout is no terminal.
std::size_t page_width();

// Nothing if stdout is no terminal, or one of unknown size.
std::optional<int> screen_rows();

// How many rows of the page the text takes, with its long lines running over.
int rows_of(std::string_view text);

// What wipes the screen, or a blank line where nothing does.
std::string fresh_screen();

// Broken at spaces to fit the page. The first line starts with `first_prefix`, and the others
// with as many spaces.
std::string wrapped(std::string_view text, const std::string& first_prefix);

// With `prefix` before each line that is not blank.
std::string indented(std::string_view text, std::string_view prefix);

// As one word of a shell command.
std::string shell_word(const std::string& text);

}  // namespace kit2048
