#include "languages/language.hpp"

#include <algorithm>
#include <cstdlib>
#include <mutex>
#include <set>

#include "base/text.hpp"
#include "system/paths.hpp"
#include "system/style.hpp"

namespace kit2048 {
namespace {

const Language* first_language(const std::function<bool(const Language*)>& fits) {
    const auto found = std::ranges::find_if(languages(), fits);
    return found == languages().end() ? nullptr : *found;
}

}  // namespace

std::string path_of(const Tool& tool) {
    static std::mutex one_at_a_time;
    static std::set<std::string> tried;
    const std::lock_guard lock(one_at_a_time);
    const char* const installer = std::getenv("KIT2048_INSTALLER");
    const std::string file = "/usr/bin/" + tool.name;
    if (installer != nullptr && !fs::exists(file) && tried.insert(tool.package).second) {
        // If it fails it says why, and require_tool says what is missing.
        std::ignore =
            std::system((shell_word(installer) + " " + tool.package + ":" + file).c_str());
    }
    return require_tool(tool.name, tool.package);
}

const std::vector<const Language*>& languages() {
    static const std::vector table{&cpp_language(), &c_language(), &java_language(),
                                   &python_language()};
    return table;
}

Sentence any_language() {
    std::vector<Sentence> names;
    for (const Language* language : languages()) {
        names.emplace_back(language->name);
    }
    return say("{others} or {last}", {{"others", joined({names.begin(), names.end() - 1}, ", ")},
                                      {"last", names.back()}});
}

std::string package_list(const std::vector<const Language*>& chosen) {
    std::string lines;
    for (const Language* language : chosen) {
        for (const Tool& tool : language->tools) {
            lines += tool.package + ":/usr/bin/" + tool.name + '\n';
        }
    }
    return lines;
}

const Language* language_by_extension(const std::string& file_name) {
    const std::string extension = lower_case(fs::path(file_name).extension().string());
    return first_language([&](const Language* language) {
        return std::ranges::count(language->extensions, extension) > 0;
    });
}

const Language* language_of(const Source& source) {
    // Notepad adds .txt to whatever name it is given.
    const bool is_renamed = lower_case(source.name).ends_with(".txt");
    if (const Language* named = language_by_extension(
            is_renamed ? fs::path(source.name).stem().string() : source.name)) {
        return named;
    }
    return first_language([&](const Language* language) {
        return source.text.find('\0') == std::string::npos &&
               std::ranges::any_of(language->telltales, [&](const std::string& telltale) {
                   return mentions(source.text, telltale);
               });
    });
}

bool can_start(const Source& source, const Language& language) {
    return mentions(without_comments(source.text, language.syntax, false), language.entry_point);
}

}  // namespace kit2048
