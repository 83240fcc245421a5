// A student's exercise, linked to the kit's driver and called from outside its process.
#pragma once

#include "grader/build/language.hpp"
#include "grader/drivers/protocol.hpp"

namespace kit2048 {

struct Replies {
    std::vector<Answer> answers;  // Fewer than the calls if the process ended early.
    Outcome outcome;
};

struct Driver {
    Sandbox& sandbox;
    const Source& source;
    Program program;

    // All in one fresh process.
    Replies call(const std::vector<Call>& calls, bool with_lines = false) const;
};

// Compiles `sources`, the student's, with sanitizers and assertions, and links them with `support`,
// the kit's. A function that both define is the student's, except for main.
Program build_with_kit(Sandbox& sandbox, const std::vector<Source>& sources, const std::vector<std::string>& support,
                       const Limits& limits);

}  // namespace kit2048
