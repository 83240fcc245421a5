#include "languages/language.hpp"

#include <algorithm>
#include <set>

#include <sys/utsname.h>

#include "base/text.hpp"
#include "languages/cache.hpp"
#include "languages/cpp/gcc.hpp"
#include "languages/cpp/gcc_diagnostics.hpp"
#include "languages/cpp/gcc_messages.hpp"
#include "languages/cpp/gcc_warnings.hpp"
#include "languages/cpp/kit_code.hpp"
#include "languages/driver.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

constexpr const char* usual_standard = "-std=gnu++17";

// One of the builds of a program.
struct Variant {
    std::string name;  // Of the executable.
    Flags flags;
    Flags for_linker{};
};

// Whether a line `#include "path"` of the user's ends in the other's name. Capitals are
// overlooked, as on Windows, so that a report can say which file was meant.
bool includes(const Source& user, const Source& other) {
    const std::string name = lower_case(fs::path(other.name).filename().string());
    const std::string text = lower_case(user.text);
    if (!mentions(text, name)) {
        return false;
    }
    const std::string code = without_comments(text, cpp_language().syntax, true);
    return std::ranges::any_of(lines_of(code), [&](std::string_view line) {
        const auto words = split(line, " \t#\"<>");
        return words.size() > 1 && words.front() == "include" &&
               (mentions(line, "\"" + name + "\"") || mentions(line, "/" + name + "\"") ||
                (words[1] == name && !mentions(line, "\"")));
    });
}

// Puts the files in, and names those to compile: no header, nor a file that another includes.
Flags put_files(Sandbox& sandbox, const std::vector<ProgramFile>& files) {
    Flags arguments;
    std::set<std::string> folders;
    for (const ProgramFile& file : files) {
        const std::string path = sandbox.put("student/" + file.name_inside, file.source.text);
        const auto is_user = [&](const ProgramFile& other) {
            return &other != &file && includes(other.source, file.source);
        };
        if (&file != &files.front() && std::ranges::any_of(files, is_user)) {
            folders.insert(fs::path(path).parent_path());
        } else if (&file == &files.front() || language_by_extension(path) != nullptr) {
            arguments.push_back(path);
        }
    }
    // An IDE finds headers in other folders. These come last, so they hide none of the system's.
    for (const fs::path folder : folders) {
        arguments = arguments + Flags{"-idirafter", folder, "-idirafter", folder.parent_path()};
    }
    return arguments;
}

// g++ takes a precompiled header if it finds one on the way to the real one, and it is valid.
Flags precompiled_library(Sandbox& sandbox, const Flags& command) {
    sandbox.put("headers/bits/stdc++.h", "#include_next <bits/stdc++.h>\n");
    put_compiled(sandbox, "headers/bits/stdc++.h.gch",
                 {command + Flags{"-pthread", "-x", "c++-header"}, "#include <bits/stdc++.h>\n"});
    return {"-I" + Sandbox::given("headers")};
}

// Compiles the program's files in its dialect, and makes its job run the result.
Program compile(Sandbox& sandbox, Program program, const Variant& variant) {
    // The judges define ONLINE_JUDGE, and programs hide their local input files behind it.
    Flags command = program.dialect + Flags{"-DONLINE_JUDGE"} + variant.flags;
    const auto wants_library = [](const ProgramFile& file) {
        return mentions(file.source.text, "bits/stdc++.h");
    };
    if (program.dialect.back() == usual_standard &&
        std::ranges::any_of(program.files, wants_library)) {
        command = command + precompiled_library(sandbox, command);
    }
    const std::string executable = Sandbox::made(variant.name);
    command = command + linker_flags() +
              Flags{"-pthread", "-x", program.language == &c_language() ? "c" : "c++"} +
              put_files(sandbox, program.files) + variant.for_linker +
              Flags{"-o", executable, "-lm"};
    program.compilation = run_gcc(sandbox, command, compiler_limits);
    program.job.arguments = {executable};
    return program;
}

Program build_as(const Language& language, const Flags& standard, Sandbox& sandbox,
                 const std::vector<Source>& sources, const Limits& limits) {
    const Flags dialect = Flags{path_of(language.tools.front())} + standard;
    Program program =
        compile(sandbox,
                {.language = &language,
                 .files = name_files(sources, "submission" + language.extensions.front()),
                 .compilation = {},
                 .job = {.arguments = {}, .limits = limits},
                 .dialect = dialect},
                {"program", Flags{"-O2"} + warning_flags()});
    program.asked = limits;
    program.warnings = program.compilation.err;
    return program;
}

Program build_sanitized(Sandbox& sandbox, const Program& plain) {
    Program program = compile(sandbox, plain, {"sanitized", sanitizer_flags()});
    program.job = with_line_numbers(sanitized_job(program.job.arguments.front(), plain.job.limits));
    return program;
}

bool can_watch() {
    utsname machine{};
    return uname(&machine) == 0 && std::string_view(machine.machine) == "x86_64";
}

// The watcher is a library with its own copy of each template that it uses, since the program's
// copies may be instrumented.
std::string put_watcher(Sandbox& sandbox) {
    std::vector<std::string> sources = shipped_files(".cpp");
    std::erase_if(sources,
                  [](const auto& file) { return !file.starts_with("runtime/cpp/watcher/"); });
    return put_kit_code(sandbox, "watcher.so",
                        {"-O1", "-shared", "-fPIC", "-fvisibility=hidden",
                         "-ftls-model=initial-exec", "-Wl,-Bsymbolic,--no-as-needed", "-ldw"},
                        sources);
}

Program build_watched(Sandbox& sandbox, const Program& plain) {
    if (!can_watch()) {
        Program unwatched = plain;
        unwatched.compilation = {.code = 1};
        return unwatched;
    }
    // Each variable gets a place of its own, and a global named `write` is hidden from the watcher.
    const Flags flags{"-w",
                      "-O0",
                      "-g",
                      "-fno-omit-frame-pointer",
                      "-fno-pie",
                      "-fstack-reuse=none",
                      "-fvisibility=hidden",
                      "-finstrument-functions",
                      "-finstrument-functions-exclude-file-list=/usr/include,/usr/lib"};
    Program program = compile(sandbox, plain,
                              {"watched",
                               flags,
                               {"-no-pie", "-Wl,--wrap=malloc,--wrap=calloc,--wrap=free",
                                "-Wl," + put_watcher(sandbox)}});
    program.job.limits.memory_mb += 64;
    return program;
}

Program build_cpp(Sandbox& sandbox, const std::vector<Source>& sources, const Limits& limits) {
    Program first = build_as(cpp_language(), {usual_standard}, sandbox, sources, limits);
    if (first.compilation.succeeded() || first.compilation.ending != Ending::exited) {
        return first;
    }
    // Judges offer several standards. A global named `data` or `size` compiles only in an old one.
    for (const Flags& standard : {Flags{"-std=gnu++20"}, Flags{"-std=gnu++14", "-fpermissive"}}) {
        Program other = build_as(cpp_language(), standard, sandbox, sources, limits);
        if (other.compilation.succeeded()) {
            return other;
        }
    }
    return first;
}

Program build_c(Sandbox& sandbox, const std::vector<Source>& sources, const Limits& limits) {
    // gcc 14 refuses what gcc 12 only warns of, such as a call to an undeclared function, unless it
    // is permissive. gcc 12 ignores the flag.
    Program as_c = build_as(c_language(), {"-std=gnu11", "-fpermissive"}, sandbox, sources, limits);
    if (as_c.compilation.succeeded() || as_c.compilation.ending != Ending::exited) {
        return as_c;
    }
    // Some .c files hold C++. If neither compiles, the error is that of the likelier language.
    Program as_cpp = build_cpp(sandbox, sources, limits);
    const bool looks_like_cpp = language_of({"", sources.front().text}) == &cpp_language();
    return as_cpp.compilation.succeeded() || looks_like_cpp ? as_cpp : as_c;
}

// It has the sanitizers and the headers of an exercise, and its own main in place of a driver.
Program build_known_good_exercise(Sandbox& sandbox, const Limits& limits) {
    const Source source{"known_good.cpp", "#undef main\n" + cpp_language().known_good};
    return build_with_kit(sandbox, {source}, {}, limits);
}

}  // namespace

const Language& cpp_language() {
    static const Language cpp{
        .name = "C++",
        .tools = {{"g++", "g++"}},
        .watcher_tools = {{"libdw.h", "libdw-dev", "/usr/include/elfutils"}},
        .milliseconds = 3000,
        .extensions = {".cpp", ".cc", ".cxx", ".c++", ".cp"},
        .header_extensions = {".h", ".hpp", ".hh", ".hxx", ".h++", ".inc", ".inl", ".ipp", ".tpp"},
        .telltales = {"using namespace", "std::", "<bits/", "<cstdio>"},
        .syntax = {{{"//", "\n"}, {"/*", "*/"}}, {"\"", "'"}},
        .entry_point = "main",
        .uses = includes,
        .links_unnamed_files = true,
        .starter = Source{"main.cpp", "#include <iostream>\n\nint main() {\n    // TASK\n}\n"},
        .known_good =
            "#include <stdio.h>\n"
            R"(int main() { int n; scanf("%d", &n); printf("%d", n); })",
        .file_openers = {"open(", "open (", "open_s(", "fstream "},
        .writing_words = {"\"w", "ofstream"},
        .redirecting_words = {"stdin", "stdout"},
        .standard_input = "std::cin",
        .build = build_cpp,
        .build_sanitized = build_sanitized,
        .sanitizer_objected = sanitizer_objected,
        .with_line_numbers = with_line_numbers,
        .build_watched = build_watched,
        .compile_error = gcc_compile_error,
        .warnings = gcc_warnings,
        .crash = gcc_crash,
        .out_of_memory = {"std::bad_alloc", "allocator is out of memory",
                          "allocation-size-too-big"},
        .build_known_good_exercise = build_known_good_exercise,
        .exercise_warnings = warnings_on,
        .misfit_with_driver = missing_exercise_function,
        .misfit_with_own_main = misplaced_main};
    return cpp;
}

const Language& c_language() {
    static const Language c = [] {
        Language language = cpp_language();
        language.name = "C";
        language.fallback_tools = language.tools;  // Some .c files hold C++.
        language.tools = {{"gcc", "gcc"}};
        language.extensions = {".c"};
        language.telltales = {"#include"};
        language.starter = {
            "main.c", "#include <stdio.h>\n\nint main(void) {\n    // TASK\n    return 0;\n}\n"};
        language.standard_input = "stdin";
        language.build = build_c;
        return language;
    }();
    return c;
}

}  // namespace kit2048
