#include "languages/java/language.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "languages/cache.hpp"
#include "languages/java/messages.hpp"
#include "languages/java/source.hpp"
#include "languages/language.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

fs::path java_folder() {
    return data_folder() / "runtime/java";
}

// The kit's own classes, from all the sources in a folder.
std::string put_jar(Sandbox& sandbox, const std::string& name, const fs::path& folder,
                    const std::vector<std::string>& flags) {
    const std::string javac = path_of(java_language().tools.at(0));
    const std::string classes = Sandbox::made("classes");
    // Inline concatenation saves each run from generating code for it.
    std::vector<std::string> command{
        javac,      "-J-XX:+UseSerialGC",     "-J-XX:TieredStopAtLevel=1",
        "-J-Xmx1g", "-XDstringConcat=inline", "-d",
        classes};
    std::ranges::copy(flags, std::back_inserter(command));
    const std::vector<fs::path> files = entries_of(folder);
    std::string recipe = fmt::format("{}\n{}", identity_of(javac), fmt::join(command, "\n"));
    for (const fs::path& file : files) {
        recipe += read_file(file);
    }
    return put_cached(sandbox, name, recipe, [&](Sandbox& workshop) {
        for (const fs::path& file : files) {
            command.push_back(workshop.put_file(file.filename(), file));
        }
        run_build_step(workshop, command);
        run_build_step(workshop,
                       {fs::canonical(javac).replace_filename("jar"), "-J-XX:+UseSerialGC",
                        "-J-Xmx1g", "cf0", Sandbox::made("output"), "-C", classes, "."});
    });
}

// An archive of the classes that javac loads. With it, compiling takes about a third less time.
std::string put_javac_archive(Sandbox& sandbox) {
    std::vector<std::string> command{path_of(java_language().tools.at(0)),
                                     "-J-XX:+UseSerialGC",
                                     "-J-XX:TieredStopAtLevel=1",
                                     "-J-Xmx1g",
                                     "-J-XX:ArchiveClassesAtExit=" + Sandbox::made("output"),
                                     "-g",
                                     "-proc:none",
                                     "-d",
                                     Sandbox::made("classes")};
    const std::string recipe =
        fmt::format("{} {}", identity_of(command[0]), fmt::join(command, " "));
    return put_cached(sandbox, "javac.jsa", recipe, [&](Sandbox& workshop) {
        for (const fs::path& file : entries_of(java_folder() / "tools")) {
            command.push_back(workshop.put_file(file.filename(), file));
        }
        workshop.run({.arguments = command, .limits = compiler_limits});
        if (!fs::exists(workshop.path_of_made("output"))) {
            write_file(workshop.path_of_made("output"), "");  // Then javac does without.
        }
    });
}

Program build_java(Sandbox& sandbox, const std::vector<Source>& sources, const Limits& limits) {
    const std::string tools = put_jar(sandbox, "tools.jar", java_folder() / "tools", {});
    const std::string java = path_of(java_language().tools.at(1));
    const std::string classes = Sandbox::made("classes");
    // The virtual machine's own log would go to stdout, where the first error is described.
    std::vector<std::string> command{java,
                                     "-XX:+UseSerialGC",
                                     "-XX:-UsePerfData",
                                     "-XX:TieredStopAtLevel=1",
                                     "-XX:ActiveProcessorCount=2",
                                     "-Xmx1g",
                                     "-Xlog:disable",
                                     "-XX:SharedArchiveFile=" + put_javac_archive(sandbox),
                                     "-cp",
                                     tools,
                                     "kit2048.Compiler",
                                     classes};
    std::vector<ProgramFile> files;
    for (const Source& source : sources) {
        const std::string usual_name =
            files.empty() ? "Main" : fmt::format("Part-{}", files.size());
        const std::string name = java_names(source.text, usual_name).file + ".java";
        command.push_back(sandbox.put(place_of_java_source(files.size(), name), source.text));
        files.push_back({source, name});
    }
    const Outcome compilation = sandbox.run({.arguments = command, .limits = compiler_limits});

    // The heap gets the whole limit, and the virtual machine its own room beside it. A stack of a
    // quarter of the limit holds millions of calls, and overflows before the time is up.
    // Programs hide their local input files behind ONLINE_JUDGE, as they do in C and C++.
    Job job{.arguments = {java, "-DONLINE_JUDGE=1", "-XX:+UseSerialGC", "-XX:-UsePerfData",
                          "-XX:ActiveProcessorCount=2", fmt::format("-Xmx{}m", limits.memory_mb),
                          fmt::format("-Xss{}m", std::min(limits.stack_mb / 4, 1024)), "-cp",
                          classes, java_names(sources.front().text, "Main").main_class},
            .limits = limits};
    job.limits.memory_mb += 256;
    Job host = job;
    host.arguments.insert(host.arguments.end() - 2, {tools, "kit2048.Host"});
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

Program build_watched_java(Sandbox& sandbox, const Program& plain) {
    Program watched = plain;
    watched.host.reset();
    // The plain job ends in "-cp", the folder of classes, and the main class.
    std::vector<std::string>& arguments = watched.job.arguments;
    const std::vector<std::string> flags = flags_for_asm();
    try {
        arguments.insert(
            arguments.end() - 2,
            {put_jar(sandbox, "watcher.jar", java_folder() / "kit2048", flags), "kit2048.Watcher"});
    } catch (const Error& error) {  // As with a JDK that has no ASM.
        watched.compilation = {.code = 1, .err = error.what()};
        return watched;
    }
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

Program with_java_properties(Program program, const Judge& judge) {
    if (program.language != &java_language()) {
        return program;
    }
    for (const std::string& property : judge.java_properties) {
        // Before "-cp", and after the kit's own, since the last value counts.
        const auto add_to = [&](Job& job) {
            job.arguments.insert(std::ranges::find(job.arguments, "-cp"), "-D" + property);
        };
        add_to(program.job);
        if (program.host) {
            add_to(*program.host);
        }
    }
    return program;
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
        .uses = mentions_java_type,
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
        .out_of_memory = {"OutOfMemoryError"},
        .held_back_output = unflushed_java_writer};
    return java;
}

}  // namespace kit2048
