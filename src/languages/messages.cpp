#include "languages/messages.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace kit2048 {
namespace {

// The number after `name`, where that is a whole name and not the end of a longer one.
std::optional<int> number_after(std::string_view line, const std::string& name) {
    for (std::size_t at = line.find(name); at != std::string_view::npos;
         at = line.find(name, at + 1)) {
        if (at == 0 || mentions("/ \"(", line.substr(at - 1, 1))) {
            const std::string_view rest = line.substr(at + name.size());
            return to_int(rest.substr(0, rest.find_first_not_of("0123456789")));
        }
    }
    return std::nullopt;
}

}  // namespace

bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

int column_at(std::string_view line, std::size_t offset) {
    const auto starts_character = [](char byte) { return (byte & 0xc0) != 0x80; };
    return 1 + static_cast<int>(std::ranges::count_if(line.substr(0, offset), starts_character));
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

std::optional<SourceLine> first_place(const Lines& lines, const Program& program,
                                      std::string_view separator) {
    for (const std::string_view line : lines) {
        std::optional<SourceLine> place;
        std::size_t longest = 0;  // lib/board.h is not board.h.
        for (const auto& [source, name] : program.files) {
            const auto number = number_after(line, name + std::string(separator));
            if (name.size() > longest && number && *number >= 1 &&
                *number <= std::ssize(lines_of(source.text))) {
                place = {&source, *number};
                longest = name.size();
            }
        }
        if (place) {
            return place;
        }
    }
    return std::nullopt;
}

std::string in_own_names(std::string_view text, const Program& program) {
    constexpr std::string_view folder = "given/student/";
    std::string plain;
    for (std::size_t at = text.find(folder); at != std::string_view::npos; at = text.find(folder)) {
        plain += text.substr(0, text.find_last_of(" \n\"'(", at) + 1);
        text.remove_prefix(at + folder.size());
    }
    plain += text;
    for (const auto& [source, name] : program.files) {
        if (!source.name.ends_with("/" + name)) {
            plain = replace_all(plain, name, source.name);
        }
    }
    return plain;
}

Sentence quoted_tool(std::string_view message) {
    return excerpt(message, 400);
}

}  // namespace kit2048
