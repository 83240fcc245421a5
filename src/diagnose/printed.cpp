#include "diagnose/printed.hpp"

#include "base/text.hpp"

namespace kit2048 {

std::string start_and_end(std::string_view printed, std::size_t most_lines) {
    constexpr std::size_t half_a_long_line = 200;
    std::vector<std::string_view> lines = lines_of(printed);
    if (lines.size() > most_lines) {
        const auto half = static_cast<std::ptrdiff_t>(most_lines / 2);
        *lines.erase(lines.begin() + half, lines.end() - half - 1) = "…";
    }
    std::string text;
    for (const std::string_view line : lines) {
        text += line.size() <= 2 * half_a_long_line
                    ? printable(line)
                    : excerpt(line, half_a_long_line) +
                          printable(line.substr(line.size() - half_a_long_line));
        text += '\n';
    }
    if (!text.empty() && !printed.ends_with('\n')) {
        text.pop_back();
    }
    return text;
}

}  // namespace kit2048
