#include "languages/gcc_messages.hpp"

#include "base/text.hpp"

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

// From the notes that follow the first error.
Sentence advice_in(const Lines& lines) {
    if (const auto header = after(lines, "did you forget to ‘#include ")) {
        return say("Add #include {header} at the top of the file.",
                   {{"header", quoted_tool(header->substr(0, header->find("’")))}});
    }
    const auto note = after(lines, "note: ");
    const bool is_useful =
        note && (mentions(*note, "did you mean") || mentions(*note, "suggested alternative: "));
    return is_useful ? say("The compiler adds: {note}", {{"note", quoted_tool(*note)}})
                     : Sentence();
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
    if (const auto symbol = after(lines, "undefined reference to ")) {
        return {
            .message = say(
                "{file} does not define {function}",
                {{"file", program.files.front().source.name}, {"function", quoted_tool(*symbol)}}),
            .undefined = std::string(symbol->substr(1))};  // Linkers differ in the opening quote.
    }
    const auto message = after(lines, "error: ");
    if (!message) {
        return {quoted_tool(program.compilation.err), first_place(lines, program)};
    }
    // An error inside a template is traced back to the student's line before it is stated.
    Lines likeliest_first{line_with(lines, "error: "), line_with(lines, "required from here")};
    likeliest_first.insert(likeliest_first.end(), lines.begin(), lines.end());
    return {quoted_tool(*message), first_place(likeliest_first, program),
            message->starts_with("expected"), "", advice_in(lines)};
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

bool sanitizer_objected(const Outcome& outcome) {
    const bool has_started = !mentions(outcome.err, "ReserveShadowMemoryRange failed");
    return has_started && !outcome.succeeded() &&
           (mentions(outcome.err, "AddressSanitizer") || mentions(outcome.err, "runtime error: "));
}

}  // namespace kit2048
