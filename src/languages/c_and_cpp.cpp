#include "languages/cache.hpp"
#include "languages/gcc.hpp"
#include "languages/gcc_messages.hpp"
#include "languages/language.hpp"

namespace kit2048 {
namespace {

// The judges define ONLINE_JUDGE, and programs hide their local input files behind it.
Flags flags_for(bool sanitized) {
    return Flags{"-w", "-DONLINE_JUDGE"} + (sanitized ? sanitizer_flags() : Flags{"-O2"});
}

Program compile(Sandbox& sandbox, const Flags& command, const Source& source,
                const Language& language, const Limits& limits, bool sanitized) {
    const std::string name = "submission" + language.extensions.front();
    const std::string program = Sandbox::made(sanitized ? "sanitized" : "program");
    const Flags arguments =
        command + linker_flags() +
        Flags{"-fmax-errors=1", "-pthread", sandbox.put(name, source.text), "-o", program, "-lm"};
    return {
        &language,
        {{source, name}},
        sandbox.run({.arguments = arguments, .limits = compiler_limits}),
        sanitized ? sanitized_job(program, limits) : Job{.arguments = {program}, .limits = limits}};
}

// g++ takes a precompiled header if it finds one on the way to the real one, and it is valid.
Flags precompiled_library(Sandbox& sandbox, const Flags& command) {
    sandbox.put("headers/bits/stdc++.h", "#include_next <bits/stdc++.h>\n");
    put_compiled(sandbox, "headers/bits/stdc++.h.gch",
                 {command + Flags{"-pthread", "-x", "c++-header"}, "#include <bits/stdc++.h>\n"});
    return {"-I" + Sandbox::given("headers")};
}

template <bool sanitized>
Program build_cpp(Sandbox& sandbox, const Source& source, const Limits& limits) {
    const Flags compiler = Flags{cpp_compiler()} + flags_for(sanitized);
    Flags usual = compiler + Flags{"-std=gnu++17"};
    if (source.text.find("bits/stdc++.h") != std::string::npos) {
        usual = usual + precompiled_library(sandbox, usual);
    }
    Program first = compile(sandbox, usual, source, cpp_language(), limits, sanitized);
    if (first.compilation.succeeded() || first.compilation.ending != Ending::exited) {
        return first;
    }
    // Judges offer several standards. A global named `data` or `size` compiles only in an old one.
    for (const Flags& standard : {Flags{"-std=gnu++20"}, Flags{"-std=gnu++14", "-fpermissive"}}) {
        Program other =
            compile(sandbox, compiler + standard, source, cpp_language(), limits, sanitized);
        if (other.compilation.succeeded()) {
            return other;
        }
    }
    return first;
}

template <bool sanitized>
Program build_c(Sandbox& sandbox, const Source& source, const Limits& limits) {
    const Flags command =
        Flags{path_of(c_language().tools.front()), "-std=gnu11"} + flags_for(sanitized);
    Program as_c = compile(sandbox, command, source, c_language(), limits, sanitized);
    if (as_c.compilation.succeeded() || as_c.compilation.ending != Ending::exited) {
        return as_c;
    }
    // Some .c files hold C++. If neither compiles, the error is that of the likelier language.
    Program as_cpp = build_cpp<sanitized>(sandbox, source, limits);
    const bool looks_like_cpp = language_of({"", source.text}) == &cpp_language();
    return as_cpp.compilation.succeeded() || looks_like_cpp ? as_cpp : as_c;
}

}  // namespace

const Language& cpp_language() {
    static const Language cpp{.name = "C++",
                              .tools = {{"g++", "g++"}},
                              .milliseconds = 3000,
                              .extensions = {".cpp", ".cc", ".cxx", ".c++", ".cp"},
                              .telltales = {"using namespace", "std::", "<bits/", "<cstdio>"},
                              .syntax = {{{"//", "\n"}, {"/*", "*/"}}, {"\"", "'"}},
                              .entry_point = "main",
                              .file_openers = {"open(", "open (", "open_s(", "fstream "},
                              .build = build_cpp<false>,
                              .build_sanitized = build_cpp<true>,
                              .compile_error = gcc_compile_error,
                              .crash = gcc_crash,
                              .out_of_memory = {"std::bad_alloc", "allocator is out of memory",
                                                "allocation-size-too-big"}};
    return cpp;
}

const Language& c_language() {
    static const Language c = [] {
        Language language = cpp_language();
        language.name = "C";
        language.tools = {{"gcc", "gcc"}};
        language.extensions = {".c"};
        language.telltales = {"#include"};
        language.build = build_c<false>;
        language.build_sanitized = build_c<true>;
        return language;
    }();
    return c;
}

}  // namespace kit2048
