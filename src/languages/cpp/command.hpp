// The command that builds a program in C or C++.
#pragma once

#include "languages/cpp/gcc.hpp"
#include "languages/language.hpp"

namespace kit2048 {

inline constexpr const char* usual_standard = "-std=gnu++17";

// One of the builds of a program.
struct GccVariant {
    std::string name;  // Of the executable.
    Flags flags;
    Flags for_linker{};
    Flags after_header{};  // These leave a precompiled header as it is, so builds may share one.
};

// What the watched build and the bench have in common. A global of the student's named `read` must
// not take the place of the library's function.
GccVariant unoptimised(const std::string& name);

// Whether a line `#include "path"` of the user's ends in the other's name. Capitals are
// overlooked, as on Windows, so that a report can say which file was meant.
bool includes(const Source& user, const Source& other);

// Puts the program's files into the sandbox. The command compiles them in its dialect.
Flags gcc_command(Sandbox& sandbox, const Program& program, const GccVariant& variant);

}  // namespace kit2048
