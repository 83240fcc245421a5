// Rewrites the figures, and in the chapters and the README whatever stands between
//
//     <!-- listing: FILE [FUNCTION...] -->   or   <!-- table: NAME -->
//
// and <!-- end -->. With --check it writes nothing, and fails if anything is stale.
#include <map>

#include <fmt/core.h>

#include "base/text.hpp"
#include "report/drawing.hpp"
#include "system/paths.hpp"
#include "tools/lessons/listings.hpp"
#include "tools/lessons/svg.hpp"
#include "tools/lessons/tables.hpp"
#include "tutor/course.hpp"

namespace kit2048 {
namespace {

using Words = std::vector<std::string_view>;

std::string listing(const Words& words) {
    const std::string source = read_file(data_folder() / words.front());
    std::string code = words.size() == 1 ? source : "";
    for (std::size_t i = 1; i < words.size(); ++i) {
        code += (i > 1 ? "\n" : "") + definition_in(source, words[i]);
    }
    return "```cpp\n" + code + "```\n";
}

std::string refreshed(const fs::path& page) {
    const std::string markdown = read_file(page);
    std::string fresh;
    bool is_generated = false;
    for (const std::string_view line : lines_of(markdown)) {
        is_generated = is_generated && line != "<!-- end -->";
        if (!is_generated) {
            fresh.append(line).append("\n");
        }
        if (line.starts_with("<!-- listing: ") || line.starts_with("<!-- table: ")) {
            const Words words = split(line);
            fresh += words[1] == "table:" ? "\n" + table_named(words.at(2)) + "\n"
                                          : listing({words.begin() + 2, words.end() - 1});
            is_generated = true;
        }
    }
    if (is_generated) {
        throw std::invalid_argument(page.string() + " lacks an <!-- end -->");
    }
    return fresh;
}

std::map<fs::path, std::string> fresh_files() {
    const fs::path lessons = fs::canonical(data_folder() / "lessons");
    const fs::path readme = lessons.parent_path() / "README.md";
    std::map<fs::path, std::string> files{{readme, refreshed(readme)}};
    for (const Chapter& chapter : course().chapters) {
        files[fs::canonical(chapter.lesson)] = refreshed(chapter.lesson);
    }
    for (const Figure& figure : figures()) {
        std::vector<Picture> pictures;
        pictures.reserve(figure.panels.size());
        for (const Panel& panel : figure.panels) {
            pictures.push_back(panel.picture);
        }
        files[lessons / "figures" / (figure.name + ".svg")] = svg_of(figure);
        files[lessons / "figures" / (figure.name + ".txt")] = draw_as_text(pictures, false);
    }
    return files;
}

}  // namespace
}  // namespace kit2048

int main(int argc, char** argv) {
    using namespace kit2048;
    const bool only_checks = argc > 1 && std::string_view(argv[1]) == "--check";
    bool any_stale = false;
    for (const auto& [path, bytes] : fresh_files()) {
        if (!fs::exists(path) || read_file(path) != bytes) {
            any_stale = true;
            fmt::print("{} {}\n",
                       only_checks ? "stale; run build/bin/refresh_lessons:" : "refreshed",
                       path.string());
            if (!only_checks) {
                write_file(path, bytes);
            }
        }
    }
    return only_checks && any_stale ? 1 : 0;
}
