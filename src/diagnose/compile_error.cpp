#include "diagnose/compile_error.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "diagnose/crash.hpp"
#include "languages/messages.hpp"

namespace kit2048 {
namespace {

std::string first_compile_error(const Program& program, const Source& source) {
    const Lines lines = split(program.compilation.err, "\n");
    if (const auto symbol = after(lines, "undefined reference to ")) {
        return excerpt(fmt::format("{} does not define {}", source.name, *symbol), 400) + '\n';
    }
    const auto error = std::ranges::find_if(
        lines, [](std::string_view line) { return mentions(line, "error: "); });
    if (error == lines.end()) {
        return with_place(python_exception(lines).value_or(program.compilation.err),
                          student_line(lines, program), source);
    }
    std::string message(*after({*error}, "error: "));
    if (const auto symbol =
            after(lines, "  symbol:")) {  // javac says on a later line which it means.
        message += fmt::format(
            ": {}", symbol->substr(std::min(symbol->find_first_not_of(' '), symbol->size())));
    }
    // An error inside a template is traced back to the student's line before it is stated.
    const auto number = student_line({*error}, program);
    const auto origin = std::ranges::find_if(
        lines, [](std::string_view line) { return mentions(line, "required from here"); });
    return with_place(
        message,
        number ? number : student_line(origin != lines.end() ? Lines{*origin} : lines, program),
        source);
}

}  // namespace

void explain_compile_error(Result& result, const Program& program, const Source& source) {
    result.verdict = Verdict::compile_error;
    result.headline = "does not compile";
    result.timed_out = program.compilation.ending == Ending::time_limit;
    if (program.compilation.ending != Ending::exited) {
        result.details =
            "The compiler " + failure_headline(program.compilation, compiler_limits) + ".\n";
        return;
    }
    if (mentions(program.compilation.err, "No space left on device")) {
        throw std::runtime_error("the compiler ran out of disk space");
    }
    result.details = first_compile_error(program, source);
}

}  // namespace kit2048
