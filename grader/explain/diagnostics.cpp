#include "grader/explain/diagnostics.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>

#include <fmt/core.h>

#include "reference/text.hpp"

namespace kit2048 {
namespace {

using Lines = std::vector<std::string_view>;

bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

// What follows `marker` in the first line that has it.
std::optional<std::string_view> after(const Lines& lines, std::string_view marker) {
    for (const std::string_view line : lines) {
        if (const auto at = line.find(marker); at != std::string_view::npos) {
            return line.substr(at + marker.size());
        }
    }
    return std::nullopt;
}

// gcc, the sanitizers and Java name the innermost place first, and Python names it last.
std::optional<int> student_line(Lines lines, const Program& program) {
    const std::string file = fs::path(program.source_path).filename();
    const auto number_after = [&](const std::string& marker) {
        const std::string_view rest = after(lines, marker).value_or("");
        return to_int(rest.substr(0, rest.find_first_not_of("0123456789")));
    };
    if (const auto number = number_after(file + ":")) {
        return number;
    }
    std::ranges::reverse(lines);
    return number_after(file + "\", line ");
}

// Python ends with a line such as "IndexError: list index out of range".
std::optional<std::string_view> python_exception(const Lines& lines) {
    const bool is_traceback = after(lines, "Traceback (most recent call last)").has_value();
    return is_traceback ? std::optional(lines.back()) : std::nullopt;
}

std::string with_place(std::string_view message, std::optional<int> number, const Source& source) {
    const Lines lines = lines_of(source.text);
    if (!number || *number < 1 || *number > std::ssize(lines)) {
        return excerpt(message, 400) + '\n';
    }
    std::string text =
        fmt::format("{}, line {}: {}\n", source.name, *number, excerpt(message, 400));
    // A missing semicolon is noticed on the line after it.
    for (int shown = std::max(*number - (message.starts_with("expected") ? 1 : 0), 1);
         shown <= *number; ++shown) {
        text += fmt::format("{:5} | {}\n", shown, excerpt(lines[shown - 1], 160));
    }
    return text;
}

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

std::optional<std::string> crash_message(const Lines& lines) {
    if (const auto type = after(lines, "terminate called after throwing an instance of ")) {
        const auto what = after(lines, "what():  ");
        return fmt::format("uncaught exception {}{}{}", *type, what ? ": " : "", what.value_or(""));
    }
    if (const auto assertion = after(lines, "Assertion ")) {
        if (mentions(*assertion, "empty()")) {
            return "back, front or pop was called on an empty container";
        }
        const bool is_index = mentions(*assertion, "size()");
        return fmt::format("{}assertion {}", is_index ? "an index is out of range: " : "",
                           *assertion);
    }
    if (const auto finding = after(lines, "runtime error: ")) {
        return std::string(*finding);
    }
    if (const auto finding = after(lines, "ERROR: AddressSanitizer: ")) {
        const std::string_view kind = finding->substr(0, finding->find(' '));
        if (kind == "stack-overflow") {
            return "stack overflow: does the recursion ever end?";
        }
        return kind == "ABRT" ? "aborted" : fmt::format("bad memory access ({})", kind);
    }
    if (const auto thread = after(lines, "Exception in thread \"")) {
        return std::string(after({*thread}, "\" ").value_or(*thread));
    }
    if (const auto exception = python_exception(lines)) {
        return std::string(*exception);
    }
    return std::nullopt;
}

std::string signal_in_words(int signal) {
    switch (signal) {
        case SIGSEGV:
            return "a segmentation fault (SIGSEGV)";
        case SIGFPE:
            return "a division by zero (SIGFPE)";
        case SIGABRT:
            return "an abort (SIGABRT)";
        default:
            const char* const name = sigabbrev_np(signal);
            return name != nullptr ? fmt::format("the signal SIG{}", name)
                                   : fmt::format("signal {}", signal);
    }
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

Verdict verdict_of_failure(const Outcome& outcome) {
    switch (outcome.ending) {
        case Ending::time_limit:
            return Verdict::time_limit;
        case Ending::memory_limit:
            return Verdict::memory_limit;
        case Ending::output_limit:
            return Verdict::output_limit;
        default:
            break;
    }
    for (const char* sign : {"std::bad_alloc", "MemoryError", "allocator is out of memory",
                             "allocation-size-too-big"}) {
        if (mentions(outcome.err, sign)) {
            return Verdict::memory_limit;
        }
    }
    return Verdict::runtime_error;
}

std::string failure_headline(const Outcome& outcome, const Limits& limits) {
    switch (verdict_of_failure(outcome)) {
        case Verdict::time_limit:
            return fmt::format("did not finish within {:g} s", limits.milliseconds / 1000.0);
        case Verdict::memory_limit:
            return "ran out of memory";
        case Verdict::output_limit:
            return "wrote far too much output";
        default:
            break;
    }
    if (outcome.ending == Ending::task_limit) {
        return fmt::format("started more than {} processes or threads", limits.tasks);
    }
    if (outcome.ending == Ending::signalled) {
        return "crashed with " + signal_in_words(outcome.code);
    }
    return crash_message(split(outcome.err, "\n"))
               ? "crashed"
               : fmt::format("ended with exit status {}", outcome.code);
}

std::string crash_details(const Outcome& outcome, const Program& program, const Source& source) {
    const Lines lines = split(outcome.err, "\n");
    if (const auto message = crash_message(lines)) {
        return with_place(*message, student_line(lines, program), source);
    }
    const bool is_crash = verdict_of_failure(outcome) == Verdict::runtime_error;
    return is_crash && !lines.empty() ? excerpt(outcome.err, 400) : "";
}

bool sanitizer_objected(const Outcome& outcome) {
    return !outcome.succeeded() &&
           (mentions(outcome.err, "AddressSanitizer") || mentions(outcome.err, "runtime error: "));
}

}  // namespace kit2048
