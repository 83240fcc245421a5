#include "diagnose/crash.hpp"

#include <csignal>
#include <cstring>

#include <fmt/core.h>

#include "base/text.hpp"
#include "languages/messages.hpp"

namespace kit2048 {
namespace {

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
