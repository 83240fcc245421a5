#include "languages/gcc_advice.hpp"

#include "base/text.hpp"
#include "languages/advice.hpp"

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

}  // namespace

Sentence gcc_advice(std::string_view error, const Lines& lines) {
    // The words before it differ from one version of gcc to the next.
    if (const auto header = after(lines, " ‘#include ")) {
        return say("Add #include {header} at the top of the file.",
                   {{"header", quoted_tool(header->substr(0, header->find("’")))}});
    }
    if (const auto name = standard_name_in(error)) {
        return say(
            "If you mean the standard library's {name}, write std::{name}, and include its header. "
            "A {name} of your own must be declared before it is used.",
            {{"name", *name}});
    }
    const auto note = after(lines, "note: ");
    const bool is_useful =
        note && (mentions(*note, "did you mean") || mentions(*note, "suggested alternative: "));
    return joined({advice_for(error, usual_errors),
                   is_useful ? say("The compiler adds: {note}", {{"note", quoted_tool(*note)}})
                             : Sentence()});
}

}  // namespace kit2048
