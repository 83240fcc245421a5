#include "languages/language.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace kit2048 {

const std::vector<Language>& languages() {
    static const std::vector<Language> table{
        {"C++",
         {".cpp", ".cc", ".cxx", ".c++", ".cp"},
         {"using namespace", "std::", "<bits/", "<cstdio>"},
         Comments::slashes,
         3000,
         build_cpp,
         build_cpp_sanitized},
        {"C", {".c"}, {"#include"}, Comments::slashes, 3000, build_c, build_c_sanitized},
        {"Java", {".java"}, {"static void main"}, Comments::slashes, 6000, build_java},
        {"Python",
         {".py", ".py3"},
         {"input()", "sys.stdin", "import stdin", "open(0)"},
         Comments::hash,
         10'000,
         build_python},
    };
    return table;
}

const Language* language_by_extension(const std::string& file_name) {
    const std::string extension = lower_case(fs::path(file_name).extension().string());
    const auto found = std::ranges::find_if(languages(), [&](const Language& language) {
        return std::ranges::count(language.extensions, extension) > 0;
    });
    return found == languages().end() ? nullptr : &*found;
}

const Language* language_of(const Source& source) {
    if (const Language* named = language_by_extension(source.name)) {
        return named;
    }
    // Notepad adds .txt to whatever name it is given.
    if (const Language* named = language_by_extension(fs::path(source.name).stem());
        named != nullptr && lower_case(source.name).ends_with(".txt")) {
        return named;
    }
    for (const Language& language : languages()) {
        for (const std::string& telltale : language.telltales) {
            if (source.text.find(telltale) != std::string::npos &&
                source.text.find('\0') == std::string::npos) {
                return &language;
            }
        }
    }
    return nullptr;
}

}  // namespace kit2048
