#include "languages/messages.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace kit2048 {

bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::string_view line_with(const Lines& lines, std::string_view marker) {
    const auto found =
        std::ranges::find_if(lines, [&](std::string_view line) { return mentions(line, marker); });
    return found == lines.end() ? "" : *found;
}

std::optional<std::string_view> after(const Lines& lines, std::string_view marker) {
    const std::string_view line = line_with(lines, marker);
    return line.empty() ? std::nullopt
                        : std::optional(line.substr(line.find(marker) + marker.size()));
}

std::optional<Place> first_place(const Lines& lines, const Program& program,
                                 std::string_view separator) {
    for (const std::string_view line : lines) {
        for (const auto& [source, name] : program.files) {
            const std::string_view rest = after({line}, name + std::string(separator)).value_or("");
            const auto number = to_int(rest.substr(0, rest.find_first_not_of("0123456789")));
            if (number && *number >= 1 && *number <= std::ssize(lines_of(source.text))) {
                return Place{&source, *number};
            }
        }
    }
    return std::nullopt;
}

Sentence quoted_tool(std::string_view message) {
    return excerpt(message, 400);
}

}  // namespace kit2048
