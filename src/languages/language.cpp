#include "languages/language.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <mutex>
#include <set>

#include "base/text.hpp"
#include "languages/cache.hpp"
#include "languages/foreign.hpp"
#include "system/paths.hpp"
#include "system/style.hpp"

namespace kit2048 {
namespace {

const Language* first_language(const std::function<bool(const Language*)>& fits) {
    const auto found = std::ranges::find_if(languages(), fits);
    return found == languages().end() ? nullptr : *found;
}

}  // namespace

bool provide(const Tool& tool) {
    static std::mutex one_at_a_time;
    static std::set<std::string> tried;
    const std::lock_guard lock(one_at_a_time);
    const char* const installer = std::getenv("KIT2048_INSTALLER");
    const std::string file = tool.file();
    if (installer != nullptr && !fs::exists(file) && tried.insert(tool.package).second) {
        // If it fails it says why.
        std::ignore =
            std::system((shell_word(installer) + " " + tool.package + ":" + file).c_str());
    }
    return fs::exists(file);
}

std::string path_of(const Tool& tool) {
    provide(tool);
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
        for (const auto& tools : {language->tools, language->watcher_tools}) {
            for (const Tool& tool : tools) {
                lines += tool.package + ':' + tool.file() + '\n';
            }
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
    if (why_foreign(source)) {
        return nullptr;
    }
    return first_language([&](const Language* language) {
        return source.text.find('\0') == std::string::npos &&
               std::ranges::any_of(language->telltales, [&](const std::string& telltale) {
                   return mentions(source.text, telltale);
               });
    });
}

bool is_header_in(const Language& language, const std::string& file_name) {
    return std::ranges::count(language.header_extensions,
                              lower_case(fs::path(file_name).extension().string())) > 0;
}

bool is_header(const std::string& file_name) {
    return std::ranges::any_of(
        languages(), [&](const Language* each) { return is_header_in(*each, file_name); });
}

bool can_start(const Source& source, const Language& language) {
    const std::string code =
        replace_all(without_comments(source.text, language.syntax, false), "(", " ( ");
    const std::array<std::string_view, 2> call{language.entry_point, "("};
    const std::vector<std::string_view> words = split(code, " \t\n\f;{}");
    return language.entry_point.empty() || !std::ranges::search(words, call).empty();
}

std::string toolchain_of(const Source& source) {
    const Language* const language = language_of(source);
    if (language == nullptr) {
        return "";
    }
    std::string identities;
    for (const auto& tools : {language->tools, language->fallback_tools}) {
        for (const Tool& tool : tools) {
            identities += fs::exists(tool.file()) ? identity_of(tool.file()) : "";
        }
    }
    return identities;
}

}  // namespace kit2048
