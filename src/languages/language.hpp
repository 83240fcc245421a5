// Building a student's program, in any of the languages that the kit takes.
#pragma once

#include "languages/source.hpp"
#include "sandbox/sandbox.hpp"

namespace kit2048 {

struct Program {
    std::string source_path;  // As messages from inside the sandbox spell it.
    Outcome compilation;
    Job job;  // Runs it, once it has been given an input.
};

// Returns the program even if it did not compile. Throws if the compiler is missing.
using Build = Program (*)(Sandbox&, const Source&, const Limits&);

struct Language {
    std::string name;
    std::vector<std::string> extensions;
    std::vector<std::string> telltales;  // Text that gives it away in a file of any other name.
    Comments comments;
    int milliseconds;  // The default time limit for one input.
    Build build;
    Build build_sanitized = nullptr;
};

const std::vector<Language>& languages();

// Both return null if none fits.
const Language* language_by_extension(const std::string& file_name);
const Language* language_of(const Source& source);

inline constexpr Limits compiler_limits{
    .milliseconds = 20'000, .memory_mb = 1536, .stack_mb = 64, .file_mb = 128};

// Each is defined in the file of its language.
Program build_c(Sandbox& sandbox, const Source& source, const Limits& limits);
Program build_c_sanitized(Sandbox& sandbox, const Source& source, const Limits& limits);
Program build_cpp(Sandbox& sandbox, const Source& source, const Limits& limits);
Program build_cpp_sanitized(Sandbox& sandbox, const Source& source, const Limits& limits);
Program build_java(Sandbox& sandbox, const Source& source, const Limits& limits);
Program build_python(Sandbox& sandbox, const Source& source, const Limits& limits);

}  // namespace kit2048
