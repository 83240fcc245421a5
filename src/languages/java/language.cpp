#include "languages/java/language.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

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

// The kit's own classes, from these sources. They may use a library.
std::string put_jar(Sandbox& sandbox, const std::string& name, const std::vector<fs::path>& files,
                    const fs::path& library = {}) {
    const std::string javac = path_of(java_language().tools.at(0));
    const std::string classes = Sandbox::made("classes");
    // Inline concatenation saves each run from generating code for it.
    std::vector<std::string> command{
        javac,      "-J-XX:+UseSerialGC",     "-J-XX:TieredStopAtLevel=1",
        "-J-Xmx1g", "-XDstringConcat=inline", "-d",
        classes};
    std::string recipe = fmt::format("{}\n{}", identity_of(javac), fmt::join(command, "\n"));
    for (const fs::path& file : files) {
        recipe += read_file(file);
    }
    recipe += library.empty() ? "" : identity_of(library);
    return put_cached(sandbox, name, recipe, [&](Sandbox& workshop) {
        if (!library.empty()) {
            command.insert(command.end(), {"-cp", workshop.put_file(library.filename(), library)});
        }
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

constexpr const char* caller_class = "Kit2048Caller";

Program build_in_java(Sandbox& sandbox, const std::vector<Source>& sources, const Limits& limits,
                      bool has_caller) {
    const std::string classes = Sandbox::made("classes");
    std::vector<std::string> command = java_tool(sandbox, "Compiler");
    command.push_back(classes);
    const std::string java = command.front();
    std::vector<ProgramFile> files;
    for (const Source& source : sources) {
        const std::string usual_name =
            files.empty() ? "Main" : fmt::format("Part-{}", files.size());
        const std::string name = java_file_stem(source.text, usual_name) + ".java";
        command.push_back(sandbox.put(place_of_java_source(files.size(), name), source.text));
        files.push_back({source, name});
    }
    if (has_caller) {
        const std::string name = fmt::format("caller/{}.java", caller_class);
        command.push_back(sandbox.put_file(name, java_folder() / name));
    }
    Program program{.language = &java_language(),
                    .files = files,
                    .compilation = sandbox.run({.arguments = command, .limits = compiler_limits}),
                    .job = Job(),
                    .asked = limits};

    // The heap gets the whole limit, and the virtual machine its own room beside it. A stack of a
    // quarter of the limit holds millions of calls, and overflows before the time is up.
    // Programs hide their local input files behind ONLINE_JUDGE, as they do in C and C++.
    Job job{.arguments = {java, "-DONLINE_JUDGE=1", "-XX:+UseSerialGC", "-XX:-UsePerfData",
                          "-XX:ActiveProcessorCount=2", fmt::format("-Xmx{}m", limits.memory_mb),
                          fmt::format("-Xss{}m", std::min(limits.stack_mb / 4, 1024)), "-cp",
                          classes, has_caller ? caller_class : main_class_of(program)},
            .limits = limits};
    job.limits.memory_mb += 256;
    Job host = job;
    host.arguments.insert(host.arguments.end() - 2, {put_java_tools(sandbox), "kit2048.Host"});
    host.is_host = true;
    program.job = job;
    program.host = host;
    return program;
}

Program build_java(Sandbox& sandbox, const std::vector<Source>& sources, const Limits& limits) {
    return build_in_java(sandbox, sources, limits, false);
}

Program build_java_caller(Sandbox& sandbox, const std::vector<Source>& sources,
                          const Limits& limits, const Callee& /*callee*/) {
    return build_in_java(sandbox, sources, limits, true);
}

Program build_watched_java(Sandbox& sandbox, const Program& plain) {
    Program watched = plain;
    watched.host.reset();
    // The plain job ends in "-cp", the folder of classes, and the main class.
    std::vector<std::string>& arguments = watched.job.arguments;
    const fs::path library = java_language().watcher_tools.front().file();
    std::vector<fs::path> files = entries_of(java_folder() / "kit2048");
    files.push_back(java_folder() / "tools/Batch.java");
    const std::string jars = put_jar(sandbox, "watcher.jar", files, library) + ":" +
                             sandbox.put_file(library.filename(), library);
    arguments.insert(arguments.end() - 2, {jars, "kit2048.Watcher"});
    arguments.insert(arguments.begin() + 1, "-XX:TieredStopAtLevel=1");
    for (std::size_t i = 0; i < plain.files.size(); ++i) {
        arguments.push_back(Sandbox::given(place_of_java_source(i, plain.files[i].name_inside)));
    }
    return watched;
}

void set_properties(const Judge& judge, Program& program) {
    for (const std::string& property : judge.java_properties) {
        // Before "-cp", and after the kit's own, since the last value counts.
        for (Job* job : {&program.job, &program.host.value()}) {
            job->arguments.insert(std::ranges::find(job->arguments, "-cp"), "-D" + property);
        }
    }
}

// The kit sets ONLINE_JUDGE for every problem, as it does in C and C++.
bool needs_online_judge(const Program& program, const Passes& passes) {
    const auto is_named_in = [](const ProgramFile& file) {
        return mentions(file.source.text, "ONLINE_JUDGE");
    };
    Job job = program.job;
    std::erase_if(job.arguments,
                  [](const std::string& word) { return word.starts_with("-DONLINE_JUDGE"); });
    return std::ranges::any_of(program.files, is_named_in) && !passes(job);
}

std::vector<Breach> java_breaches(const Judge& judge, const Program& program,
                                  const Passes& passes) {
    std::vector<Breach> breaches;
    if (!judge.java_class.empty() && !can_start_as(program, judge.java_class)) {
        const std::vector<Argument> wanted{{"class", judge.java_class}};
        breaches.push_back({say("wants the class {class}", wanted),
                            say("For that judge, rename the class that has main to {class}, and "
                                "make no other class public.",
                                wanted)});
    }
    if (judge.refuses_java_package && !facts_about(program, "package").empty()) {
        breaches.push_back(
            {say("takes no package"), say("Remove the package line before you hand it in there.")});
    }
    if (judge.sets_no_java_properties && needs_online_judge(program, passes)) {
        breaches.push_back({say("does not set ONLINE_JUDGE"),
                            say("The program fails without the property ONLINE_JUDGE. Before you "
                                "hand it in there, remove the code that runs only without it.")});
    }
    return breaches;
}

// An error that is not in the student's file is in the driver's call.
Complaint changed_signature(const Program& program) {
    return {.message = Sentence(),
            .advice = javac_error(program).place ? Sentence()
                                                 : say("Keep the names, the parameters and the "
                                                       "public static of the stub: the check calls "
                                                       "them.")};
}

}  // namespace

std::string put_java_tools(Sandbox& sandbox) {
    return put_jar(sandbox, "tools.jar", entries_of(java_folder() / "tools"));
}

std::vector<std::string> java_tool(Sandbox& sandbox, const std::string& name) {
    // The virtual machine's own log would go to stdout, which the kit reads.
    return {path_of(java_language().tools.at(1)),
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:TieredStopAtLevel=1",
            "-XX:ActiveProcessorCount=2",
            "-Xmx1g",
            "-Xlog:disable",
            "-XX:SharedArchiveFile=" + put_javac_archive(sandbox),
            "-cp",
            put_java_tools(sandbox),
            "kit2048." + name};
}

std::string place_of_java_source(std::size_t index, const std::string& name) {
    return fmt::format("student/{}/{}", index, name);
}

const Language& java_language() {
    static const Language java{
        .name = "Java",
        .tools = {{"javac", "default-jdk-headless"}, {"java", "default-jdk-headless"}},
        .watcher_tools = {{"asm-all.jar", "libasm-java", "/usr/share/java"}},
        .milliseconds = 6000,
        .extensions = {".java"},
        .telltales = {"static void main"},
        .syntax = {{{"//", "\n"}, {"/*", "*/"}}, {R"(""")", "\"", "'"}},
        .entry_point = "main",
        .uses = mentions_java_type,
        .starter = Source{"Main.java",
                          "public class Main {\n    public static void main(String[] args) {\n"
                          "        // TASK\n    }\n}\n"},
        .function_starter =
            {"Game.java", "public class Game {FUNCTIONS}\n",
             "\n    public static int[] NAME(int[] line) {\n        // TASK\n        return "
             "line;\n    }\n",
             "\n    public static void NAME(int[][] board, String direction) {\n        // TASK\n  "
             "  }\n",
             "\n    public static void NAME(int[][] board) {\n        // TASK\n    }\n"},
        .known_good =
            "class Main { public static void main(String[] arguments) {"
            "System.out.print(new java.util.Scanner(System.in).nextInt()); } }",
        .file_openers = {"File(", "Stream(", "FileReader(", "FileWriter(", "Paths.get(",
                         "Path.of("},
        .writing_words = {"Writer", "Output", "setOut"},
        .redirecting_words = {"setIn", "setOut"},
        .standard_input = "System.in",
        .build = build_java,
        .build_caller = build_java_caller,
        .set_up_for = set_properties,
        .breaches = java_breaches,
        .build_watched = build_watched_java,
        .bench = &java_bench(),
        .compile_error = javac_error,
        .crash = java_exception,
        .out_of_memory = {"OutOfMemoryError"},
        .held_back_output = unflushed_java_writer,
        .misfit_with_driver = changed_signature};
    return java;
}

}  // namespace kit2048
