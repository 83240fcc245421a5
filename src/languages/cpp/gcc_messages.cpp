#include "languages/cpp/gcc_messages.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "languages/cpp/gcc_advice.hpp"
#include "languages/language.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

Sentence crash_message(const Lines& lines) {
    if (const auto type = after(lines, "terminate called after throwing an instance of ")) {
        const auto what = after(lines, "what():  ");
        return say(what ? phrase("uncaught exception {type}: {what}")
                        : phrase("uncaught exception {type}"),
                   {{"type", quoted_tool(*type)}, {"what", quoted_tool(what.value_or(""))}});
    }
    if (const auto assertion = after(lines, "Assertion ")) {
        if (mentions(*assertion, "empty()")) {
            return say("back, front or pop was called on an empty container");
        }
        return say(mentions(*assertion, "size()")
                       ? phrase("an index is out of range: assertion {text}")
                       : phrase("assertion {text}"),
                   {{"text", quoted_tool(*assertion)}});
    }
    if (after(lines, "runtime error: execution reached the end of a value-returning function")) {
        return say("this function ended without a return");
    }
    if (const auto finding = after(lines, "runtime error: ")) {
        return quoted_tool(*finding);
    }
    if (const auto finding = after(lines, "ERROR: AddressSanitizer: ")) {
        const std::string_view kind = finding->substr(0, finding->find(' '));
        if (kind == "stack-overflow") {
            return say("stack overflow: does the recursion ever end?");
        }
        return kind == "ABRT" ? say("aborted")
                              : say("bad memory access ({kind})", {{"kind", quoted_tool(kind)}});
    }
    return {};
}

// Of the two names in ‘Line’ {aka ‘std::vector<int>’}, the shorter.
std::string without_aliases(std::string error) {
    constexpr std::string_view opening = " {aka ";
    for (std::size_t aka = error.find(opening); aka != std::string::npos;
         aka = error.find(opening)) {
        const std::size_t start = error.rfind("‘", aka);
        const std::size_t end = error.find('}', aka);
        if (start == std::string::npos || end == std::string::npos) {
            break;
        }
        const std::string first = error.substr(start, aka - start);
        const std::string second = error.substr(aka + opening.size(), end - aka - opening.size());
        error.replace(start, end + 1 - start, second.size() < first.size() ? second : first);
    }
    return error;
}

// With the types named as the student names them.
std::string in_plain_names(std::string_view raw, const Program& program) {
    // gcc spells line[i] as (& line)->std::vector<int>::operator[](((size_type)i)), and line.size
    // at even greater length. The student's own line says it better.
    const bool quotes_code =
        mentions(raw, "read-only location ‘") || mentions(raw, "member function ‘");
    if (quotes_code && mentions(raw, "std::")) {
        raw = raw.substr(0, raw.find(" ‘"));
    }
    std::string error = in_own_names(raw, program);
    for (const char* noise : {"kit2048::", "__cxx11::", ", std::allocator<int> "}) {
        error = replace_all(error, noise, "");
    }
    error = replace_all(without_aliases(error), "basic_string<char>", "string");
    if (mentions(program.files.front().source.text, "reference/exercises.hpp")) {
        error = replace_all(replace_all(error, "class std::", "std::"), "std::vector<int>", "Line");
    }
    return error;
}

// The linker names no line, so this is the first that has the name.
std::optional<SourceLine> first_mention(std::string_view name, const Program& program) {
    for (const ProgramFile& file : program.files) {
        const std::string code =
            without_comments(file.source.text, program.language->syntax, false);
        int number = 0;
        for (const std::string_view line : lines_of(code)) {
            ++number;
            if (std::ranges::count(split(line, " \t()[]{},;=+-*/%!&|<>?:"), name) > 0) {
                return SourceLine{&file.source, number};
            }
        }
    }
    return std::nullopt;
}

Complaint undefined_symbol(std::string_view quoted, const Program& program) {
    const std::string_view symbol = quoted.substr(1);  // Linkers differ in the opening quote.
    const std::string_view name = symbol.substr(0, symbol.find('\''));
    return {.message = say(
                "{file} does not define {function}",
                {{"file", program.files.front().source.name}, {"function", quoted_tool(quoted)}}),
            .place = name == "main" ? std::nullopt : first_mention(name, program),
            .undefined = std::string(symbol),
            .advice = linker_advice(name)};
}

}  // namespace

Complaint gcc_compile_error(const Program& program) {
    const Lines lines = split(program.compilation.err, "\n");
    for (const char* sign :
         {"File size limit exceeded", "relocation truncated", "relocation overflow"}) {
        if (mentions(program.compilation.err, sign)) {
            return {.message = say("an array is too large"),
                    .advice = say("Make the largest global array smaller. If it has an initialiser "
                                  "other than zeros, the "
                                  "whole of it has to be stored in the program's file.")};
        }
    }
    if (const auto error = first_gcc_error(program)) {
        return {.message = quoted_tool(in_plain_names(error->message, program)),
                .place = error->place,
                .may_start_earlier = error->message.starts_with("expected"),
                .advice = gcc_advice(*error, program),
                .unknown_name = unknown_name_in(*error)};
    }
    if (const auto symbol = after(lines, "undefined reference to "); symbol && !symbol->empty()) {
        return undefined_symbol(*symbol, program);
    }
    std::string text;  // The linker's or the assembler's, without the compiler's JSON.
    for (const std::string_view line : lines) {
        text += line.starts_with('[') ? "" : std::string(line) + '\n';
    }
    return {quoted_tool(in_own_names(text, program)), first_place(lines, program)};
}

std::optional<Complaint> gcc_crash(const Lines& err, const Program& program) {
    const Sentence message = crash_message(err);
    return message.empty() ? std::nullopt
                           : std::optional(Complaint{
                                 .message = message,
                                 .place = first_place(err, program),
                                 .is_endless_recursion =
                                     after(err, "AddressSanitizer: stack-overflow").has_value()});
}

Complaint missing_exercise_function(const Program& program) {
    const std::string undefined = gcc_compile_error(program).undefined;
    const std::string header = read_file(data_folder() / "reference/exercises.hpp");
    for (const std::string_view line : lines_of(header)) {
        if (line.ends_with(");") &&
            undefined.starts_with("kit2048::" + std::string(split(line, " (").at(1)) + "(")) {
            return {.message = say("{file} does not define\n    {function}\n",
                                   {{"file", program.files.front().source.name},
                                    {"function", std::string(line.substr(0, line.size() - 1))}}),
                    .advice = say(
                        "The function must start exactly like that, inside namespace kit2048.")};
        }
    }
    return {};
}

Sentence misplaced_main(const Program& program) {
    if (gcc_compile_error(program).undefined.starts_with("main")) {
        return say("Put main after the brace that closes namespace kit2048.");
    }
    return mentions(program.compilation.err, "did you mean ‘kit2048::")
               ? say("Your functions are inside namespace kit2048. Write using namespace kit2048; "
                     "on the line before main.")
               : Sentence();
}

bool sanitizer_objected(const Outcome& outcome) {
    const bool has_started = !mentions(outcome.err, "ReserveShadowMemoryRange failed");
    return has_started && !outcome.succeeded() &&
           (mentions(outcome.err, "AddressSanitizer") || mentions(outcome.err, "runtime error: "));
}

}  // namespace kit2048
