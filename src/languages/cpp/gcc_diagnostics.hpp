// gcc's errors, warnings and notes, as values.
#pragma once

#include "languages/cpp/gcc.hpp"
#include "languages/messages.hpp"
#include "sandbox/sandbox.hpp"

namespace kit2048 {

struct GccRemark {
    std::string message;
    std::optional<SourceLine> place{};
    bool is_in_library = false;
};

struct GccDiagnostic : GccRemark {
    bool is_error = false;
    std::string option{};  // That of a warning: "-Wreturn-type".
    std::vector<GccRemark> notes{};
};

// Runs the compiler so that its diagnostics are JSON. If it fails and they name no line of the
// student's, it is run again for text: only that traces an error in a template back to its use,
// and the newest versions of gcc have no JSON.
Outcome run_gcc(Sandbox& sandbox, const Flags& command, const Limits& limits);

// Those in the output of run_gcc(). Whatever is not JSON is passed over.
std::vector<GccDiagnostic> gcc_diagnostics(std::string_view output, const Program& program);

// Nothing if the compiler named none, as when only the linker failed.
std::optional<GccDiagnostic> first_gcc_error(const Program& program);

// What stands between the first ‘ and ’.
std::string_view first_quoted(std::string_view message);

}  // namespace kit2048
