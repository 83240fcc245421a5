#include <algorithm>

#include <fmt/core.h>

#include "grader/build/language.hpp"
#include "grader/system/paths.hpp"
#include "reference/text.hpp"

namespace kit2048 {
namespace {

// javac wants the file named after the public class, and java wants the class that has main.
struct JavaNames {
    std::string file = "Main";
    std::string main_class = "Main";
};

std::vector<std::string> java_words(const std::string& text) {
    std::string code = without_comments(text, Comments::slashes, false);
    for (const std::string mark : {"{", "}", "(", ";"}) {
        code = replace_all(code, mark, " " + mark + " ");
    }
    const auto words = split(code, " \t\n\f<>,)");
    return {words.begin(), words.end()};
}

bool declares_type(const std::string& word) {
    return word == "class" || word == "interface" || word == "enum" || word == "record";
}

JavaNames find_names(const std::string& text) {
    const std::vector<std::string> words = java_words(text);
    JavaNames names;
    std::string package;
    std::vector<std::string> mains;
    std::vector<std::string> scopes;  // For each open brace, the class that it is in.
    std::string declared;
    bool is_public = false;
    for (std::size_t i = 0; i + 2 < words.size(); ++i) {
        const std::string& word = words[i];
        const std::string outer = scopes.empty() ? "" : scopes.back();
        is_public = is_public || word == "public";
        if (word == "package" && scopes.empty()) {
            package = words[i + 1] + ".";
        } else if (declares_type(word)) {
            declared = outer.empty() ? words[i + 1] : outer + "$" + words[i + 1];
            names.file = is_public && scopes.empty() ? declared : names.file;
        } else if (word == "void" && words[i + 1] == "main" && words[i + 2] == "(") {
            mains.push_back(outer);
        } else if (word == "{") {
            scopes.push_back(declared.empty() ? outer : declared);
        } else if (word == "}" && !scopes.empty()) {
            scopes.pop_back();
        }
        if (word == "{" || word == "}" || word == ";") {
            declared.clear();
            is_public = false;
        }
    }
    const bool file_has_main = mains.empty() || std::ranges::count(mains, names.file) > 0;
    names.main_class = package + (file_has_main ? names.file : mains.front());
    // The name comes from the student, and must not lead anywhere.
    if (names.file.find_first_of("/.") != std::string::npos || names.file.size() > 200) {
        names.file = "Main";
    }
    return names;
}

}  // namespace

Program build_java(Sandbox& sandbox, const Source& source, const Limits& limits) {
    const std::string javac = require_tool("javac", "default-jdk-headless");
    const std::string java = require_tool("java", "default-jdk-headless");
    const JavaNames names = find_names(replace_all(source.text, std::string(1, '\0'), " "));
    const std::string path = sandbox.put(names.file + ".java", source.text);
    const std::string classes = Sandbox::made("classes");
    const Outcome compilation =
        sandbox.run({.arguments = {javac, "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
                                   "-J-XX:ActiveProcessorCount=2", "-J-Xmx1g", "-encoding", "UTF-8",
                                   "-nowarn", "-proc:none", "-d", classes, path},
                     .limits = compiler_limits});

    // The heap gets the whole limit, and the virtual machine its own room beside it. A stack of a
    // quarter of the limit holds millions of calls, and overflows before the time is up.
    Job job{.arguments = {java, "-XX:+UseSerialGC", "-XX:-UsePerfData",
                          "-XX:ActiveProcessorCount=2", fmt::format("-Xmx{}m", limits.memory_mb),
                          fmt::format("-Xss{}m", std::min(limits.stack_mb / 4, 1024)), "-cp",
                          classes, names.main_class},
            .limits = limits};
    job.limits.memory_mb += 256;
    return {names.file + ".java", compilation, job};
}

}  // namespace kit2048
