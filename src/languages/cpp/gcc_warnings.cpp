#include "languages/cpp/gcc_warnings.hpp"

#include "base/text.hpp"
#include "languages/cpp/gcc_diagnostics.hpp"

namespace kit2048 {
namespace {

struct Kind {
    std::string flag;
    std::string sign;  // Where the flag also covers matters of style: what the message must have.
    const char* meaning;
    bool matters_after_a_pass = false;
};

// {name} is the first thing that gcc's message has in quotes.
const std::vector<Kind> kinds{
    {"uninitialized", "", phrase("{name} is uninitialised: it is read before it is given a value."),
     true},
    {"maybe-uninitialized", "",
     phrase("{name} may be uninitialised: on some path, it is read before it is given a value."),
     true},
    {"return-type", "non-void", phrase("A function can reach its end without returning a value."),
     true},
    {"unused-value", " no effect",
     phrase("This statement has no effect. Is == written where = is meant?")},
    {"parentheses", "assignment used as truth value",
     phrase("This condition is an assignment. Is = written where == is meant?")},
    {"implicit-fallthrough", "",
     phrase("This case falls through into the next one. Is a break missing?")},
    {"empty-body", "", phrase("A semicolon ends this statement early, so it has no body.")},
    {"misleading-indentation", "does not guard",
     phrase("Only one of the statements indented under this belongs to it. Are braces missing?")},
    {"array-bounds", "array subscript", phrase("An index here is outside its array.")},
    {"aggressive-loop-optimizations", "",
     phrase("This loop runs past the end of an array, or overflows a number.")},
    {"sequence-point", "",
     phrase("{name} is changed and used in one expression, in an order that is not defined.")},
    {"sizeof-array-argument", "",
     phrase("{name} is a parameter, so sizeof gives the size of a pointer, and not of the array.")},
    {"sizeof-pointer-memaccess", "",
     phrase("sizeof here gives the size of a pointer, and not of what it points to.")},
};

}  // namespace

Flags warning_flags() {
    Flags flags;
    for (const Kind& kind : kinds) {
        flags.push_back("-W" + kind.flag);
    }
    return flags;
}

std::vector<Warning> gcc_warnings(const Program& program) {
    std::vector<Warning> warnings;
    for (const GccDiagnostic& found : gcc_diagnostics(program.warnings, program)) {
        for (const Kind& kind : kinds) {
            if (found.place && found.option.starts_with("-W" + kind.flag) &&
                mentions(found.message, kind.sign)) {
                const std::string name = in_quotes(first_quoted(found.message));
                warnings.push_back({Complaint{say(kind.meaning, {{"name", name}}), found.place},
                                    kind.matters_after_a_pass});
            }
        }
    }
    return warnings;
}

}  // namespace kit2048
