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

// Each of the marks is a word of its own.
JavaWords java_words(const std::string& text, std::string_view marks = "{}(;") {
    std::string code = without_comments(replace_all(text, std::string(1, '\0'), " "),
                                        java_language().syntax, false);
    for (const char mark : marks) {
        code = replace_all(code, std::string(1, mark), fmt::format(" {} ", mark));
    }
    const auto words = split(code, " \t\n\f<>,)");
    return {words.begin(), words.end()};
}

bool has_run(const JavaWords& words, const JavaWords& run) {
    return !std::ranges::search(words, run).empty();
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

// The variables that are given a new writer with a buffer, where no try closes it.
JavaWords buffered_writers(const JavaWords& words) {
    static const std::set<std::string> buffered{"BufferedOutputStream", "BufferedWriter",
                                                "OutputStreamWriter", "PrintWriter"};
    JavaWords names;
    bool in_resources = false;
    for (std::size_t i = 0; i + 3 < words.size(); ++i) {
        in_resources = words[i] == "try" || (in_resources && words[i] != "{");
        const std::string& type = words[i + 3];
        if (!in_resources && words[i + 1] == "=" && words[i + 2] == "new" &&
            buffered.contains(type.substr(type.rfind('.') + 1))) {
            names.push_back(words[i].substr(words[i].rfind('.') + 1));
        }
    }
    return names;
}

// Only if each mention of it is plain: one that is passed on may be flushed under another name.
bool is_never_flushed(const std::string& writer, const JavaWords& words) {
    static const std::set<std::string> writing{"append", "format",  "newLine", "print",
                                               "printf", "println", "write"};
    bool is_written = false;
    for (std::size_t i = 2; i + 2 < words.size(); ++i) {
        if (words[i] != writer || words[i - 2] == "System") {
            continue;
        }
        const bool writes = words[i + 1] == "." && writing.contains(words[i + 2]);
        const bool declares = words[i + 1] == "=" || words[i - 1].ends_with("Writer") ||
                              words[i - 1].ends_with("Stream");
        if (!writes && !declares) {
            return false;
        }
        // With true for its last argument, a PrintWriter flushes each line.
        const auto start = words.begin() + static_cast<std::ptrdiff_t>(i);
        const auto end = std::find(start, words.end(), ";");
        if (std::find(start, end, "flush") != end || std::find(start, end, "close") != end ||
            (declares && *(end - 1) == "true")) {
            return false;
        }
        is_written = is_written || writes;
    }
    return is_written;
}

}  // namespace

JavaOutline java_outline(const std::string& text) {
    const JavaWords words = java_words(text);
    JavaOutline outline;
    // The file, and for each open brace the class that it is in.
    std::vector<std::string> scopes{""};
    std::string declared;
    bool is_public = false;
    for (std::size_t i = 0; i + 2 < words.size(); ++i) {
        const std::string& word = words[i];
        const bool at_top = scopes.size() == 1;
        if (word == "public") {
            is_public = true;
        } else if (word == "package") {
            outline.package = words[i + 1];
        } else if (declares_type(word)) {
            declared = at_top ? words[i + 1] : fmt::format("{}${}", scopes.back(), words[i + 1]);
            outline.public_class = is_public && at_top ? declared : outline.public_class;
        } else if (word == "void" && words[i + 1] == "main" && words[i + 2] == "(") {
            outline.classes_with_main.push_back(scopes.back());
        } else if (word == "{") {
            scopes.push_back(declared.empty() ? scopes.back() : declared);
        } else if (word == "}" && !at_top) {
            scopes.pop_back();
        }
        if (word == "{" || word == "}" || word == ";") {
            declared.clear();
            is_public = false;
        }
    }
    // A brace too many also leaves main outside its class.
    outline.has_bare_main = std::erase(outline.classes_with_main, "") > 0 &&
                            std::ranges::count(words, "{") == std::ranges::count(words, "}");
    return outline;
}

JavaNames java_names(const std::string& text, const std::string& usual_name) {
    const auto [package, public_class, mains, has_bare_main] = java_outline(text);
    if (has_bare_main) {
        return {usual_name, usual_name};  // Its class takes the file's name.
    }
    const std::string file = public_class.empty() ? usual_name : public_class;
    const bool file_has_main = mains.empty() || std::ranges::count(mains, file) > 0;
    // The name comes from the student, and must not lead anywhere.
    const bool is_safe = file.find_first_of("/.") == std::string::npos && file.size() <= 200;
    return {is_safe ? file : usual_name,
            (package.empty() ? "" : package + ".") + (file_has_main ? file : mains.front())};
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

bool can_start_as(const std::string& text, const std::string& class_name) {
    const JavaOutline outline = java_outline(text);
    const bool may_inherit_main = has_run(java_words(text), {"class", class_name, "extends"});
    return outline.has_bare_main ||
           ((outline.public_class.empty() || outline.public_class == class_name) &&
            (may_inherit_main || std::ranges::count(outline.classes_with_main, class_name) > 0));
}

Sentence unflushed_java_writer(const Program& program) {
    std::string text;
    for (const ProgramFile& file : program.files) {
        text += file.source.text + '\n';
    }
    const JavaWords words = java_words(text, "{}(;=.");
    for (const std::string& writer : buffered_writers(java_words(text, "{}(;="))) {
        if (is_never_flushed(writer, words)) {
            return say(
                "{writer} keeps what is written to it until it is flushed, and the program never "
                "flushes it. Call {writer}.flush() after the last write.",
                {{"writer", excerpt(writer, 40)}});
        }
    }
    return {};
}

}  // namespace kit2048
