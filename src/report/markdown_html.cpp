#include "report/markdown_html.hpp"

#include <cctype>
#include <map>

#include <fmt/core.h>
#include <md4c-html.h>

#include "base/text.hpp"
#include "report/moving_figure.hpp"

namespace kit2048 {
namespace {

std::string rendered(std::string_view markdown, bool may_hold_html) {
    std::string html;
    const auto append = [](const MD_CHAR* text, MD_SIZE size, void* to) {
        static_cast<std::string*>(to)->append(text, size);
    };
    md_html(markdown.data(), static_cast<MD_SIZE>(markdown.size()), append, &html,
            MD_FLAG_TABLES | (may_hold_html ? 0 : MD_FLAG_NOHTML), 0);
    return html;
}

// Tags, entities and ASCII punctuation are dropped. Letters of other scripts stay.
std::string anchor_of(std::string_view heading) {
    std::string anchor;
    for (std::size_t at = 0; at < heading.size(); ++at) {
        const auto sign = static_cast<unsigned char>(heading[at]);
        if (sign == '<' || sign == '&') {
            at = std::min(heading.find(sign == '<' ? '>' : ';', at), heading.size());
        } else if (sign >= 0x80 || std::isalnum(sign) != 0 || sign == '-' || sign == '_' ||
                   sign == ' ') {
            anchor += heading[at];
        }
    }
    return replace_all(lower_case(anchor), " ", "-");
}

bool is_heading(std::string_view line) {
    return line.size() > 4 && line.starts_with("<h") && line[2] != 'r' && line[3] == '>';
}

std::string with_id(std::string_view heading, std::map<std::string, int>& times_used) {
    const std::string anchor = anchor_of(heading);
    const int earlier = times_used[anchor]++;
    return fmt::format(R"({} id="{}{}"{})", heading.substr(0, 3), anchor,
                       earlier == 0 ? "" : std::to_string(-earlier), heading.substr(3));
}

// `line` itself, unless it is a paragraph of one image that has data to move by.
std::string with_motion(std::string_view line, const fs::path& lessons_folder) {
    constexpr std::string_view opening = "<p><img src=\"";
    if (lessons_folder.empty() || !line.starts_with(opening) || !line.ends_with("\"></p>")) {
        return std::string(line);
    }
    const std::string_view rest = line.substr(opening.size());
    const fs::path data =
        (lessons_folder / rest.substr(0, rest.find('"'))).replace_extension(".json");
    const std::string image(line.substr(3, line.rfind('<') - 3));
    return fs::exists(data) ? moving_figure(read_file(data), image) : std::string(line);
}

}  // namespace

// The renderer starts a line for each block, and escapes every < of the text.
std::string markdown_as_html(std::string_view markdown, const fs::path& lessons_folder) {
    const std::string plain = rendered(markdown, !lessons_folder.empty());
    std::map<std::string, int> times_used;
    std::string html;
    for (const std::string_view line : lines_of(plain)) {
        html += is_heading(line) ? with_id(line, times_used) : with_motion(line, lessons_folder);
        html += '\n';
    }
    return html;
}

}  // namespace kit2048
