#include "tools/lessons/pages.hpp"

#include <functional>
#include <stdexcept>

#include <fmt/core.h>

#include "base/text.hpp"
#include "tools/lessons/listings.hpp"
#include "tools/lessons/tables.hpp"

namespace kit2048 {
namespace {

std::string for_every_track(const std::function<std::string(const Track&)>& part_for) {
    std::string parts;
    for (const Track* track : tracks()) {
        const std::string part = part_for(*track);
        if (!part.empty()) {
            parts += fmt::format("<!-- in: {} -->\n", track->id);
            parts += track == &cpp_track()
                         ? fmt::format("\n{}\n", part)
                         : fmt::format("<details><summary>{}</summary>\n\n{}\n</details>\n\n",
                                       track->language.name, part);
        }
    }
    return parts;
}

// Empty if the comment is none of the markers.
std::string text_for(std::string_view comment, const fs::path& page) {
    const std::vector<std::string_view> words = split(comment);
    if (words.size() < 4) {
        return "";
    }
    const std::string_view marker = words[1];
    const std::string_view name = words[2];
    const auto fenced_code = [&](const Track& track) {
        return fmt::format("```{}\n{}```\n", track.id,
                           code_in(track, name, {words.begin() + 3, words.end() - 1}));
    };
    if (marker == "code:") {
        return for_every_track(fenced_code);
    }
    if (marker == "note:") {
        return for_every_track(
            [&](const Track& track) { return note_in(track, page.parent_path() / "notes", name); });
    }
    if (marker == "listing:") {
        return fenced_code(cpp_track());
    }
    return marker == "table:" ? "\n" + table_named(name) + "\n" : "";
}

}  // namespace

std::string refreshed(const fs::path& page) {
    const std::string markdown = read_file(page);
    std::string fresh;
    bool is_generated = false;
    for (const std::string_view line : lines_of(markdown)) {
        if (is_generated && line != "<!-- end -->") {
            continue;
        }
        const std::string text = line.starts_with("<!-- ") ? text_for(line, page) : "";
        if (line == "<!-- end -->" && !is_generated) {
            throw std::invalid_argument(page.string() + " has a marker that stands for nothing");
        }
        fresh.append(line).append("\n").append(text);
        is_generated = !text.empty();
    }
    if (is_generated) {
        throw std::invalid_argument(page.string() + " lacks an <!-- end -->");
    }
    return fresh;
}

}  // namespace kit2048
