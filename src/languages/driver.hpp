// A student's exercise, linked to the kit's driver and called from outside its process.
#pragma once

#include "languages/cpp/kit_code.hpp"
#include "languages/language.hpp"
#include "runtime/cpp/protocol.hpp"

namespace kit2048 {

struct Replies {
    std::vector<Answer> answers;  // Fewer than the calls if the process ended early.
    Outcome outcome;
};

struct Driver {
    Sandbox& sandbox;
    Program program;

    // All in one fresh process.
    Replies call(const std::vector<Call>& calls, bool with_lines = false) const;
};

// What the kit adds to a student's sources.
struct KitPart {
    std::vector<std::string> sources;
    Archives archives = Archives::basics;
    std::vector<std::string> libraries{};
    bool keeps_own_main = false;
};

// Compiles the student's sources with sanitizers and assertions, and links them with the kit's. A
// function that both define is the student's, except for main unless it is kept.
Program build_with_kit(Sandbox& sandbox, const std::vector<Source>& sources, const KitPart& kit,
                       const Limits& limits);

// What the compiler says of an exercise when it optimises it. The build above cannot tell that a
// variable is uninitialised, and would take far longer if it could.
std::string warnings_on(const Source& source, Sandbox& sandbox);

}  // namespace kit2048
