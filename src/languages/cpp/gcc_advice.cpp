#include "languages/cpp/gcc_advice.hpp"

#include <algorithm>
#include <filesystem>

#include "base/text.hpp"
#include "languages/advice.hpp"
#include "languages/cpp/visual_studio.hpp"

namespace kit2048 {
namespace {

const std::vector<Advice> usual_errors{
    {{"no match for ‘operator[]’ (operand types are ‘kit2048::Board’*",
      "no match for ‘operator[]’ (operand types are ‘const kit2048::Board’*"},
     phrase("A Board has no [ ]. Write board.at(row, column), to read a cell or to assign to it.")},
    {{"assignment of *read-only *", "increment of read-only *", "decrement of read-only *",
      "passing ‘const *’ as ‘this’ argument discards qualifiers*",
      "passing ‘const *’} as ‘this’ argument discards qualifiers*",
      "binding reference of type * discards qualifiers"},
     phrase("What is const can be read, but not changed. Make a copy that is not const, and change "
            "the copy.")},
    {{"lvalue required as left operand of assignment"},
     phrase("What stands left of the = cannot be assigned to. To compare, write ==. If it is part "
            "of something const, make a copy that is not const, and change the copy.")},
    {{"invalid use of member function *", "invalid use of non-static member function *",
      "cannot convert ‘*::size’ from type *",
      "invalid operands of types *<unresolved overloaded function type>*"},
     phrase("A function is named here, but not called. A call needs its parentheses, even if they "
            "are empty: size(), and not size.")},
    {{"‘::main’ must return ‘int’"},
     phrase("Visual Studio allows void main, but standard C++ does not. Write int main, and end it "
            "with return 0;.")},
    {{"return-statement with no value*"},
     phrase("This function must give back a value. Write it after the word return.")},
    {{"expected ‘;’ *", "expected ‘,’ or ‘;’ *", "expected initializer before *"},
     phrase("Look for a missing semicolon. The compiler may notice it only on the next line.")},
    {{"expected ‘}’ at end of input", "expected declaration or statement at end of input",
      "a function-definition is not allowed here *"},
     phrase("A { above this line is still open. Indent the code, and see which block lacks its "
            "}.")},
    {{"expected declaration before ‘}’ token", "expected identifier or ‘(’ before ‘}’ token"},
     phrase("This } closes nothing. Look above it for a } too many, or a missing {.")},
    {{"expected unqualified-id before ‘return’", "expected unqualified-id before ‘for’",
      "expected unqualified-id before ‘if’", "expected unqualified-id before ‘while’"},
     phrase("This statement seems to be outside any function. Look above it for a } too many, or a "
            "missing {.")},
    {{"‘*’ has no member named *", "‘*’} has no member named *"},
     phrase("That type has nothing of this name. Check the spelling, and the type of what stands "
            "before it.")},
    {{"‘*’ was not declared in this scope*", "‘*’ does not name a type*", "‘*’ undeclared*"},
     phrase("This name is not known here. Check its spelling and its capitals. It must be declared "
            "before it is used, and a variable lasts only to the end of its block or loop.")},
};

// The name that the error misses, if it is one that beginners take from the standard library.
std::optional<std::string> standard_name_in(std::string_view error) {
    for (const std::string_view name :
         split("array cerr cin cout deque endl fill map max max_element min pair queue reverse set "
               "sort stack string swap vector")) {
        for (const char* rest : {"’ was not declared", "’ has not been", "’ does not name"}) {
            if (error.starts_with("‘" + std::string(name) + rest)) {
                return std::string(name);
            }
        }
    }
    return std::nullopt;
}

// The header as it is really spelt, if only its capitals are wrong.
std::optional<std::string> header_in_other_capitals(const std::string& header,
                                                    const Program& program) {
    const auto last_part = [](const std::string& path) {
        return std::filesystem::path(path).filename().string();
    };
    for (const ProgramFile& file : program.files) {
        std::string name = last_part(file.name_inside);
        if (name != last_part(header) && lower_case(name) == lower_case(last_part(header))) {
            return name;
        }
    }
    const Lines standard = split(
        "algorithm bits/stdc++.h cmath cstdio cstdlib cstring deque iostream map math.h memory.h "
        "queue set stack stdbool.h stdio.h stdlib.h string string.h vector");
    const std::string lower = lower_case(header);
    return lower != header && std::ranges::count(standard, lower) > 0 ? std::optional(lower)
                                                                      : std::nullopt;
}

Sentence missing_header_advice(const std::string& header, const Program& program) {
    if (const auto real = header_in_other_capitals(header, program)) {
        return say(
            "{written} and {real} differ in capitals. Windows and macOS overlook that, but a judge "
            "does not. Write {real} in the #include.",
            {{"written", quoted_tool(header)}, {"real", quoted_tool(*real)}});
    }
    const Sentence advice = visual_studio_advice(header);
    return !advice.empty() ? advice
                           : say("Check the spelling of the header. If it is your own, hand it in "
                                 "too, or copy its code into this file.");
}

// The name, if the error is that both the student and the library declare it.
std::optional<std::string> name_shared_with_library(const GccDiagnostic& error) {
    const auto is_sign = [&](std::string_view sign) { return mentions(error.message, sign); };
    const bool is_ambiguous = is_sign("reference to ") && is_sign(" is ambiguous");
    const bool is_declared_twice = std::ranges::any_of(
        Lines{"redeclared as different", "conflicting types for", "conflicting declaration",
              "ambiguating new declaration", "redefinition of"},
        is_sign);
    const bool has_own = std::ranges::any_of(
        error.notes, [](const GccRemark& note) { return note.place.has_value(); });
    const bool has_librarys =
        error.is_in_library || std::ranges::any_of(error.notes, &GccRemark::is_in_library);
    // Either a name, or a declaration such as ‘int y1 [4]’.
    const std::string_view quoted = first_quoted(error.message);
    const Lines words = split(quoted.substr(0, quoted.find_first_of("[(")), " *&");
    const bool is_shared = (is_ambiguous && has_own) || is_declared_twice;
    return is_shared && has_librarys && !words.empty() ? std::optional(std::string(words.back()))
                                                       : std::nullopt;
}

// After `unsigned`, gcc takes __int64 for a variable, and stumbles over what follows.
bool has_unsigned_int64(const GccDiagnostic& error) {
    return error.place && error.message.starts_with("expected") &&
           mentions(lines_of(error.place->source->text)[error.place->line - 1], "unsigned __int64");
}

}  // namespace

std::string unknown_name_in(const GccDiagnostic& error) {
    const bool is_unknown =
        std::ranges::any_of(Lines{"’ was not declared", "’ has not been declared", "’ undeclared",
                                  "’ does not name a type", "unknown type name ‘"},
                            [&](std::string_view sign) { return mentions(error.message, sign); });
    return std::string(is_unknown ? first_quoted(error.message) : "");
}

Sentence gcc_advice(const GccDiagnostic& error, const Program& program) {
    if (const auto end = error.message.find(": No such file"); end != std::string::npos) {
        return missing_header_advice(error.message.substr(0, end), program);
    }
    if (Sentence advice =
            visual_studio_advice(has_unsigned_int64(error) ? "__int64" : unknown_name_in(error));
        !advice.empty()) {
        return advice;
    }
    if (const auto name = name_shared_with_library(error)) {
        return say(
            "The standard library already has something named {name}. Rename yours wherever you "
            "use it, say to my_{name}.",
            {{"name", quoted_tool(*name)}});
    }
    Lines notes(error.notes.size());
    std::ranges::transform(error.notes, notes.begin(), &GccRemark::message);
    // The words before it differ from one version of gcc to the next.
    if (const auto header = after(notes, " ‘#include ")) {
        return say("Add #include {header} at the top of the file.",
                   {{"header", quoted_tool(header->substr(0, header->find("’")))}});
    }
    if (const auto name = standard_name_in(error.message)) {
        return say(
            "If you mean the standard library's {name}, write std::{name}, and include its header. "
            "A {name} of your own must be declared before it is used.",
            {{"name", *name}});
    }
    const std::string_view note = notes.empty() ? "" : notes.front();
    const bool is_useful =
        mentions(note, "did you mean") || mentions(note, "suggested alternative: ");
    return joined(
        {advice_for(error.message, usual_errors),
         is_useful ? say("The compiler adds: {note}", {{"note", quoted_tool(note)}}) : Sentence()});
}

Sentence linker_advice(std::string_view function) {
    if (function == "main") {
        return say("A program starts in int main(). Write one, or check its spelling.");
    }
    const Sentence advice = visual_studio_advice(function);
    return !advice.empty() ? advice
                           : say("It is used, but its body is nowhere. Check that the use and the "
                                 "definition agree in spelling and in parameters, and that every "
                                 "file is handed in.");
}

}  // namespace kit2048
