#include "languages/java/source.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "languages/language.hpp"

namespace kit2048 {
namespace {

using JavaWords = std::vector<std::string>;

JavaWords java_words(const std::string& text) {
    std::string code = without_comments(replace_all(text, std::string(1, '\0'), " "),
                                        java_language().syntax, false);
    for (const char mark : std::string_view("{}(;")) {
        code = replace_all(code, std::string(1, mark), fmt::format(" {} ", mark));
    }
    const auto words = split(code, " \t\n\f<>,)");
    return {words.begin(), words.end()};
}

bool declares_type(const std::string& word) {
    return word == "class" || word == "interface" || word == "enum" || word == "record";
}

std::set<std::string> types_declared(const std::vector<std::string>& words) {
    std::set<std::string> types;
    for (std::size_t i = 0; i + 1 < words.size(); ++i) {
        if (declares_type(words[i]) && words[i + 1] != "(" && words[i + 1] != "=") {
            types.insert(words[i + 1]);
        }
    }
    return types;
}

}  // namespace

JavaOutline java_outline(const std::string& text) {
    const JavaWords words = java_words(text);
    JavaOutline outline;
    int depth = 0;
    bool is_public = false;
    for (std::size_t i = 0; i + 2 < words.size(); ++i) {
        const std::string& word = words[i];
        depth = std::max(depth + static_cast<int>(word == "{") - static_cast<int>(word == "}"), 0);
        is_public = word == "public" || (is_public && word != "{" && word != "}" && word != ";");
        if (depth == 0 && is_public && declares_type(word)) {
            outline.public_class = words[i + 1];
        } else if (depth == 0 && word == "void" && words[i + 1] == "main" && words[i + 2] == "(") {
            // A brace too many also leaves main outside its class.
            outline.has_bare_main =
                std::ranges::count(words, "{") == std::ranges::count(words, "}");
        }
    }
    return outline;
}

std::string java_file_stem(const std::string& text, const std::string& usual_name) {
    const auto [name, has_bare_main] = java_outline(text);
    // The name comes from the student, and must not lead anywhere.
    const bool is_safe = name.find_first_of("/.") == std::string::npos && name.size() <= 200;
    return is_safe && !name.empty() && !has_bare_main ? name : usual_name;
}

bool mentions_java_type(const Source& user, const Source& other) {
    std::set<std::string> types = types_declared(java_words(other.text));
    if (other.text.empty()) {
        types.insert(std::filesystem::path(other.name).stem());
    }
    const std::vector<std::string> words = java_words(user.text);
    for (const std::string& own : types_declared(words)) {
        types.erase(own);
    }
    return std::ranges::any_of(words, [&](const std::string& word) {
        return std::ranges::any_of(split(word, ".[]:=+-*/%!&|^?@"), [&](std::string_view name) {
            return types.contains(std::string(name));
        });
    });
}

std::string main_class_of(const Program& program) {
    const std::string file = std::filesystem::path(program.files.front().name_inside).stem();
    const JavaWords package = facts_about(program, "package");
    const JavaWords mains = facts_about(program, "main");
    const bool file_has_main = mains.empty() || std::ranges::count(mains, file) > 0;
    return (package.empty() ? "" : package.front() + ".") + (file_has_main ? file : mains.front());
}

bool can_start_as(const Program& program, const std::string& class_name) {
    const auto [public_class, has_bare_main] = java_outline(program.files.front().source.text);
    const bool may_have_main = std::ranges::count(facts_about(program, "main"), class_name) > 0 ||
                               std::ranges::count(facts_about(program, "subclass"), class_name) > 0;
    return has_bare_main || ((public_class.empty() || public_class == class_name) && may_have_main);
}

Sentence unflushed_java_writer(const Program& program) {
    const JavaWords writers = facts_about(program, "unflushed");
    if (writers.empty()) {
        return {};
    }
    return say(
        "{writer} keeps what is written to it until it is flushed, and the program never "
        "flushes it. Call {writer}.flush() after the last write.",
        {{"writer", excerpt(writers.front(), 40)}});
}

}  // namespace kit2048
