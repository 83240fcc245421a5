#include "languages/java.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "languages/cache.hpp"
#include "languages/java_messages.hpp"
#include "languages/language.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

// javac wants the file named after the public class, and java wants the class that has main.
struct JavaNames {
    std::string file;
    std::string main_class;
};

std::vector<std::string> java_words(const std::string& text) {
    std::string code = without_comments(text, java_language().syntax, false);
    for (const std::string mark : {"{", "}", "(", ";"}) {
        code = replace_all(code, mark, fmt::format(" {} ", mark));
    }
    const auto words = split(code, " \t\n\f<>,)");
    return {words.begin(), words.end()};
}

bool declares_type(const std::string& word) {
    return word == "class" || word == "interface" || word == "enum" || word == "record";
}

struct Outline {
    std::string package;
    std::string public_class;
    std::vector<std::string> classes_with_main;
};

Outline outline_of(const std::vector<std::string>& words, const std::string& usual_name) {
    Outline outline{"", usual_name, {}};
    std::vector<std::string> scopes{
        ""};  // The file, and for each open brace the class that it is in.
    std::string declared;
    bool is_public = false;
    for (std::size_t i = 0; i + 2 < words.size(); ++i) {
        const std::string& word = words[i];
        const bool at_top = scopes.size() == 1;
        if (word == "public") {
            is_public = true;
        } else if (word == "package") {
            outline.package = words[i + 1] + ".";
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
    return outline;
}

JavaNames find_names(const std::string& text, const std::string& usual_name) {
    const auto [package, file, mains] =
        outline_of(java_words(replace_all(text, std::string(1, '\0'), " ")), usual_name);
    const bool file_has_main = mains.empty() || std::ranges::count(mains, file) > 0;
    // The name comes from the student, and must not lead anywhere.
    const bool is_safe = file.find_first_of("/.") == std::string::npos && file.size() <= 200;
    return {is_safe ? file : usual_name, package + (file_has_main ? file : mains.front())};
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

// Whether the user mentions a type that the other declares, and that it does not declare itself.
bool mentions_type(const Source& user, const Source& other) {
    std::set<std::string> types = types_declared(java_words(other.text));
    if (other.text.empty()) {
        types.insert(fs::path(other.name).stem());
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

fs::path host_source() {
    return data_folder() / "src/languages/java/kit2048/Host.java";
}

// An archive of the classes that this command loads. With it, javac takes about a third less time.
std::string put_javac_archive(Sandbox& sandbox, const std::vector<std::string>& javac) {
    const std::string recipe = fmt::format("{} {}", identity_of(javac[0]), fmt::join(javac, " "));
    return put_cached(sandbox, "javac.jsa", recipe, [&](Sandbox& workshop) {
        std::vector<std::string> command = javac;
        command.push_back("-J-XX:ArchiveClassesAtExit=" + Sandbox::made("output"));
        command.push_back(workshop.put_file("Host.java", host_source()));
        workshop.run({.arguments = command, .limits = compiler_limits});
        if (!fs::exists(workshop.path_of_made("output"))) {
            write_file(workshop.path_of_made("output"), "");  // Then javac does without.
        }
    });
}

Program build_java(Sandbox& sandbox, const std::vector<Source>& sources, const Limits& limits) {
    const std::string javac = path_of(java_language().tools.at(0));
    const std::string java = path_of(java_language().tools.at(1));
    const std::string classes = Sandbox::made("classes");
    std::vector<std::string> command{javac,
                                     "-J-XX:+UseSerialGC",
                                     "-J-XX:TieredStopAtLevel=1",
                                     "-J-XX:ActiveProcessorCount=2",
                                     "-J-Xmx1g",
                                     "-encoding",
                                     "UTF-8",
                                     "-nowarn",
                                     "-g",  // The watcher needs the variables' names.
                                     "-proc:none",
                                     "-d",
                                     classes};
    command.push_back("-J-XX:SharedArchiveFile=" + put_javac_archive(sandbox, command));
    std::vector<ProgramFile> files;
    for (const Source& source : sources) {
        const std::string usual_name =
            files.empty() ? "Main" : fmt::format("Part-{}", files.size());
        const std::string name = find_names(source.text, usual_name).file + ".java";
        command.push_back(sandbox.put(place_of_java_source(files.size(), name), source.text));
        files.push_back({source, name});
    }
    command.push_back(sandbox.put_file("Host.java", host_source()));
    const Outcome compilation = sandbox.run({.arguments = command, .limits = compiler_limits});

    // The heap gets the whole limit, and the virtual machine its own room beside it. A stack of a
    // quarter of the limit holds millions of calls, and overflows before the time is up.
    Job job{.arguments = {java, "-XX:+UseSerialGC", "-XX:-UsePerfData",
                          "-XX:ActiveProcessorCount=2", fmt::format("-Xmx{}m", limits.memory_mb),
                          fmt::format("-Xss{}m", std::min(limits.stack_mb / 4, 1024)), "-cp",
                          classes, find_names(sources.front().text, "Main").main_class},
            .limits = limits};
    job.limits.memory_mb += 256;
    Job host = job;
    host.arguments.insert(host.arguments.end() - 1, {"kit2048.Host", classes});
    host.is_host = true;
    return {.language = &java_language(),
            .files = files,
            .compilation = compilation,
            .job = job,
            .asked = limits,
            .host = host};
}

// The watcher rewrites classes with the JDK's own copy of ASM, so it needs no further package.
std::vector<std::string> flags_for_asm() {
    std::vector<std::string> flags;
    for (const char* const part : {"", ".commons", ".tree"}) {
        flags.push_back(fmt::format(
            "--add-exports=java.base/jdk.internal.org.objectweb.asm{}=ALL-UNNAMED", part));
    }
    return flags;
}

std::string put_java_watcher(Sandbox& sandbox) {
    const std::string javac = path_of(java_language().tools.at(0));
    const std::string classes = Sandbox::made("classes");
    // Inline concatenation saves each run from generating code for it.
    std::vector<std::string> command{
        javac,      "-J-XX:+UseSerialGC",     "-J-XX:TieredStopAtLevel=1",
        "-J-Xmx1g", "-XDstringConcat=inline", "-d",
        classes};
    std::ranges::copy(flags_for_asm(), std::back_inserter(command));
    const std::vector<fs::path> files = entries_of(data_folder() / "src/languages/java/kit2048");
    std::string recipe = fmt::format("{}\n{}", identity_of(javac), fmt::join(command, "\n"));
    for (const fs::path& file : files) {
        recipe += read_file(file);
    }
    return put_cached(sandbox, "watcher.jar", recipe, [&](Sandbox& workshop) {
        for (const fs::path& file : files) {
            command.push_back(workshop.put_file(file.filename(), file));
        }
        run_build_step(workshop, command);
        run_build_step(workshop,
                       {fs::canonical(javac).replace_filename("jar"), "-J-XX:+UseSerialGC",
                        "-J-Xmx1g", "cf0", Sandbox::made("output"), "-C", classes, "."});
    });
}

Program build_watched_java(Sandbox& sandbox, const Program& plain) {
    Program watched = plain;
    watched.host.reset();
    // The plain job ends in "-cp", the folder of classes, and the main class.
    std::vector<std::string>& arguments = watched.job.arguments;
    try {
        arguments.insert(arguments.end() - 2, {put_java_watcher(sandbox), "kit2048.Watcher"});
    } catch (const Error& error) {  // As with a JDK that has no ASM.
        watched.compilation = {.code = 1, .err = error.what()};
        return watched;
    }
    const std::vector<std::string> flags = flags_for_asm();
    arguments.insert(arguments.begin() + 1, flags.begin(), flags.end());
    arguments.insert(arguments.begin() + 1, "-XX:TieredStopAtLevel=1");
    for (std::size_t i = 0; i < plain.files.size(); ++i) {
        arguments.push_back(Sandbox::given(place_of_java_source(i, plain.files[i].name_inside)));
    }
    return watched;
}

}  // namespace

std::string place_of_java_source(std::size_t index, const std::string& name) {
    return fmt::format("student/{}/{}", index, name);
}

const Language& java_language() {
    static const Language java{
        .name = "Java",
        .tools = {{"javac", "default-jdk-headless"}, {"java", "default-jdk-headless"}},
        .milliseconds = 6000,
        .extensions = {".java"},
        .telltales = {"static void main"},
        .syntax = {{{"//", "\n"}, {"/*", "*/"}}, {R"(""")", "\"", "'"}},
        .entry_point = "main",
        .uses = mentions_type,
        .known_good =
            "class Main { public static void main(String[] arguments) {"
            "System.out.print(new java.util.Scanner(System.in).nextInt()); } }",
        .file_openers = {"File(", "Stream(", "FileReader(", "FileWriter(", "Paths.get(",
                         "Path.of("},
        .writing_words = {"Writer", "Output", "setOut"},
        .redirecting_words = {"setIn", "setOut"},
        .standard_input = "System.in",
        .build = build_java,
        .build_watched = build_watched_java,
        .compile_error = javac_error,
        .crash = java_exception,
        .out_of_memory = {"OutOfMemoryError"}};
    return java;
}

}  // namespace kit2048
