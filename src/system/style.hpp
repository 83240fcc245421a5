// Text for a terminal.
#pragma once

#include <string>
#include <string_view>

namespace kit2048 {

enum class Style { strong, good, bad, code, faint };

// Plain unless `colour`.
std::string styled(const std::string& text, Style style, bool colour);

// Whether stdout is a terminal that wants colour.
bool stdout_takes_colour();

// Broken at spaces to fit 80 columns. The first line starts with `first_prefix`, and the others
// with as many spaces.
std::string wrapped(std::string_view text, const std::string& first_prefix);

// With `prefix` before each line that is not blank.
std::string indented(std::string_view text, std::string_view prefix);

// As one word of a shell command.
std::string shell_word(const std::string& text);

}  // namespace kit2048
