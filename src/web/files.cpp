#include "web/files.hpp"

#include <map>

#include "system/files.hpp"
#include "system/paths.hpp"
#include "system/translation.hpp"
#include "web/page.hpp"

namespace kit2048 {

std::optional<ServedFile> served_file(const std::string& name) {
    if (name.empty()) {
        return ServedFile{page_html(), "text/html; charset=utf-8"};
    }
    static const std::map<fs::path, std::string> types{{".js", "text/javascript; charset=utf-8"},
                                                       {".css", "text/css; charset=utf-8"},
                                                       {".svg", "image/svg+xml"}};
    const fs::path packed_editor = data_folder() / "codemirror";
    const fs::path editor =
        fs::exists(packed_editor) ? packed_editor : "/usr/share/javascript/codemirror";
    const std::multimap<fs::path, fs::path> folders{{"static", data_folder() / "assets/web/static"},
                                                    {"static", data_folder() / "assets/report"},
                                                    {"figures", lessons_folder() / "figures"},
                                                    {"codemirror", editor / "lib"},
                                                    {"codemirror", editor / "mode/clike"},
                                                    {"codemirror", editor / "mode/python"},
                                                    {"codemirror", editor / "addon/edit"}};
    const fs::path path = name;
    const auto type = types.find(path.extension());
    for (auto [at, end] = folders.equal_range(path.parent_path()); at != end && type != types.end();
         ++at) {
        if (const fs::path file = at->second / path.filename(); fs::is_regular_file(file)) {
            return ServedFile{read_file(file), type->second};
        }
    }
    return std::nullopt;
}

}  // namespace kit2048
