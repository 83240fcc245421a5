// One run of a program under its language's watcher.
#pragma once

#include "languages/batch.hpp"
#include "languages/language.hpp"
#include "support/test.hpp"

namespace kit2048 {

// Settings for a board of 2×2: docs/watcher.md gives their form.
inline const std::string at_calls = "2 0 3000 0 0\t";
inline const std::string at_every_line = "2 0 3000 1 0\t";

// With no trace. As `function` returns, the first row of the global `board` is moved to the left.
inline std::string correcting(const std::string& function) {
    return "2 0 0 0 0\t2 2 4\t" + function +
           " - - move grid global board - 0 grid global board - 0 0 0 1 1";
}

inline BatchResult watched(const Source& source, const std::string& settings = at_calls) {
    Sandbox sandbox(best_isolation());
    const Language& language = *language_of(source);
    const Program plain = language.build(sandbox, {source}, {});
    BOOST_TEST_REQUIRE(plain.compilation.succeeded(), plain.compilation.err);
    const Program program = language.build_watched(sandbox, plain);
    BOOST_TEST_REQUIRE(program.compilation.succeeded(), program.compilation.err);
    return BatchRunner(sandbox, program.job, 1).run({{"", settings}}).front();
}

}  // namespace kit2048
