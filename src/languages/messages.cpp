#include "languages/messages.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"

namespace kit2048 {

bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::optional<std::string_view> after(const Lines& lines, std::string_view marker) {
    for (const std::string_view line : lines) {
        if (const auto at = line.find(marker); at != std::string_view::npos) {
            return line.substr(at + marker.size());
        }
    }
    return std::nullopt;
}

// gcc, the sanitizers and Java name the innermost place first, and Python names it last.
std::optional<int> student_line(Lines lines, const Program& program) {
    const std::string file = fs::path(program.source_path).filename();
    const auto number_after = [&](const std::string& marker) {
        const std::string_view rest = after(lines, marker).value_or("");
        return to_int(rest.substr(0, rest.find_first_not_of("0123456789")));
    };
    if (const auto number = number_after(file + ":")) {
        return number;
    }
    std::ranges::reverse(lines);
    return number_after(file + "\", line ");
}

// Python ends with a line such as "IndexError: list index out of range".
std::optional<std::string_view> python_exception(const Lines& lines) {
    const bool is_traceback = after(lines, "Traceback (most recent call last)").has_value();
    return is_traceback ? std::optional(lines.back()) : std::nullopt;
}

std::string with_place(std::string_view message, std::optional<int> number, const Source& source) {
    const Lines lines = lines_of(source.text);
    if (!number || *number < 1 || *number > std::ssize(lines)) {
        return excerpt(message, 400) + '\n';
    }
    std::string text =
        fmt::format("{}, line {}: {}\n", source.name, *number, excerpt(message, 400));
    // A missing semicolon is noticed on the line after it.
    for (int shown = std::max(*number - (message.starts_with("expected") ? 1 : 0), 1);
         shown <= *number; ++shown) {
        text += fmt::format("{:5} | {}\n", shown, excerpt(lines[shown - 1], 160));
    }
    return text;
}

}  // namespace kit2048
