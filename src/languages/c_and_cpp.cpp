#include "languages/cache.hpp"
#include "languages/gcc.hpp"
#include "languages/language.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

// The judges define ONLINE_JUDGE, and programs hide their local input files behind it.
Flags flags_for(bool sanitized) {
    return Flags{"-w", "-DONLINE_JUDGE"} + (sanitized ? sanitizer_flags() : Flags{"-O2"});
}

Program compile(Sandbox& sandbox, const Flags& command, const std::string& source_path,
                const Limits& limits, bool sanitized) {
    const std::string program = Sandbox::made(sanitized ? "sanitized" : "program");
    const Flags arguments = command + linker_flags() +
                            Flags{"-fmax-errors=1", "-pthread", source_path, "-o", program, "-lm"};
    return {
        source_path, sandbox.run({.arguments = arguments, .limits = compiler_limits}),
        sanitized ? sanitized_job(program, limits) : Job{.arguments = {program}, .limits = limits}};
}

// g++ takes a precompiled header if it finds one on the way to the real one, and it is valid.
Flags precompiled_library(Sandbox& sandbox, const Flags& command) {
    sandbox.put("headers/bits/stdc++.h", "#include_next <bits/stdc++.h>\n");
    put_compiled(sandbox, "headers/bits/stdc++.h.gch",
                 {command + Flags{"-pthread", "-x", "c++-header"}, "#include <bits/stdc++.h>\n"});
    return {"-I" + Sandbox::given("headers")};
}

Program compile_cpp(Sandbox& sandbox, const Source& source, const Limits& limits, bool sanitized) {
    const std::string path = sandbox.put("submission.cpp", source.text);
    const Flags compiler = Flags{cpp_compiler()} + flags_for(sanitized);
    Flags usual = compiler + Flags{"-std=gnu++17"};
    if (source.text.find("bits/stdc++.h") != std::string::npos) {
        usual = usual + precompiled_library(sandbox, usual);
    }
    Program first = compile(sandbox, usual, path, limits, sanitized);
    if (first.compilation.succeeded() || first.compilation.ending != Ending::exited) {
        return first;
    }
    // Judges offer several standards. A global named `data` or `size` compiles only in an old one.
    for (const Flags& standard : {Flags{"-std=gnu++20"}, Flags{"-std=gnu++14", "-fpermissive"}}) {
        Program other = compile(sandbox, compiler + standard, path, limits, sanitized);
        if (other.compilation.succeeded()) {
            return other;
        }
    }
    return first;
}

Program compile_c(Sandbox& sandbox, const Source& source, const Limits& limits, bool sanitized) {
    const Flags command = Flags{require_tool("gcc", "gcc"), "-std=gnu11"} + flags_for(sanitized);
    Program as_c =
        compile(sandbox, command, sandbox.put("submission.c", source.text), limits, sanitized);
    if (as_c.compilation.succeeded() || as_c.compilation.ending != Ending::exited) {
        return as_c;
    }
    // Some .c files hold C++. If neither compiles, the error is that of the likelier language.
    Program as_cpp = compile_cpp(sandbox, source, limits, sanitized);
    const Language* const by_content = language_of({"", source.text});
    const bool looks_like_cpp = by_content != nullptr && by_content->build == build_cpp;
    return as_cpp.compilation.succeeded() || looks_like_cpp ? as_cpp : as_c;
}

}  // namespace

Program build_c(Sandbox& sandbox, const Source& source, const Limits& limits) {
    return compile_c(sandbox, source, limits, false);
}

Program build_c_sanitized(Sandbox& sandbox, const Source& source, const Limits& limits) {
    return compile_c(sandbox, source, limits, true);
}

Program build_cpp(Sandbox& sandbox, const Source& source, const Limits& limits) {
    return compile_cpp(sandbox, source, limits, false);
}

Program build_cpp_sanitized(Sandbox& sandbox, const Source& source, const Limits& limits) {
    return compile_cpp(sandbox, source, limits, true);
}

}  // namespace kit2048
