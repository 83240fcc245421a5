#include "languages/java/messages.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "languages/advice.hpp"
#include "languages/java/language.hpp"
#include "languages/java/source.hpp"

namespace kit2048 {
namespace {

// A sign is javac's code for the error, without "compiler.err.", and then its message.
const std::vector<Advice> usual_java_errors{
    {{"cant.resolve*: variable length", "cant.resolve*: method length()",
      "cant.resolve*: variable size", "cant.resolve*: method size()",
      "report.access size has private access in *List"},
     phrase("Java asks for a length in three ways: length for an array, length() for a String, and "
            "size() for a List. A name of your own must be declared before it is used.")},
    {{"cant.resolve*"},
     phrase("This name is not known here. Check its spelling and its capitals. A method of another "
            "class needs that class in front, as in MergeLine.mergeLine(line). A class from "
            "another package must be imported, and a variable lasts only to the end of its block "
            "or loop.")},
    {{"missing.ret.stmt *"},
     phrase("This method can reach its end without giving back a value. Every way through it "
            "needs a return, also the one on which no if holds and no loop runs.")},
    {{"non-static.cant.be.ref *"},
     phrase("Static code, such as main, has no object of its own. Declare the method, field or "
            "inner class that this line uses as static too, or use it through an object.")},
    {{"expected ';' *"}, phrase("Look for a missing semicolon, on this line or just before it.")},
    {{"premature.eof *"},
     phrase("The file ends too soon. Indent the code, and look for a block that lacks its }.")},
    {{"prob.found.req *: int cannot be converted to boolean"},
     phrase("In Java a number is neither true nor false. Compare it, as in tile != 0, and mind "
            "that = assigns while == compares.")},
    {{"prob.found.req *: possible lossy conversion *"},
     phrase("The value may not fit the type that is needed here. Use the wider type, or convert it "
            "with a cast, such as (int).")},
    {{"prob.found.req * cannot be converted to *"},
     phrase("The value has the first type that the message names, and the second is needed here. "
            "Mind the brackets: int is a tile, int[] a line, and int[][] a board.")},
    {{"var.might.not.have.been.initialized *"},
     phrase("Java wants to see that this variable has a value, whichever way the code goes. Give "
            "it one where it is declared.")},
    {{"unreported.exception.need.to.catch.or.throw *"},
     phrase("This call can throw the exception that the message names. Add throws Exception after "
            "the parameters of this method, and of each method that calls it.")},
    {{"already.defined *"},
     phrase("This name is declared twice. Rename one of the two, or leave out the type if you "
            "meant to assign to the first.")},
    {{"expected4 *", "class.method.or.field.expected *", "statement.not.expected *"},
     phrase("Java expects a declaration here. Look above this line for a } that closes a method or "
            "the class too soon.")},
    {{"else.without.if *"},
     phrase("This else follows no if. Look for a semicolon right after the condition, or for "
            "several statements under the if without braces round them.")},
    {{"unclosed.str.lit *"},
     phrase("A string that starts here does not end on this line. Add its closing quote.")},
    {{"doesnt.exist *"},
     phrase("Java takes the name before the dot for a package, and knows none of that name. Check "
            "its spelling and its capitals, as in System.out and java.util. If the package is your "
            "own, grade the folder that holds all of your files. If an import is not used, delete "
            "it.")},
    {{"cant.apply.symbol*"},
     phrase("The arguments do not fit the parameters. Compare their number, order and types with "
            "the declaration.")},
};

const std::vector<Advice> usual_java_crashes{
    {{"java.lang.ArrayIndexOutOfBoundsException*"},
     phrase("An array of length n has the indices 0 to n - 1.")},
    {{"java.util.NoSuchElementException"},
     phrase("It asked for more than there was: from a Scanner or a StringTokenizer after the "
            "input's end, or from an empty queue.")},
    {{"java.lang.NullPointerException*"},
     phrase("Something is null that must not be. Mind that new int[n][] makes no rows.")},
};

// The library's classes that these programs usually need, by their package.
Sentence import_for(std::string_view symbol) {
    for (const auto& [package, classes] :
         {std::pair("java.util",
                    "ArrayDeque ArrayList Arrays Collections Deque HashMap HashSet LinkedList List "
                    "Map Queue Scanner Set Stack StringTokenizer"),
          std::pair("java.io",
                    "BufferedReader BufferedWriter IOException InputStreamReader "
                    "OutputStreamWriter PrintWriter")}) {
        if (std::ranges::count(split(classes), symbol) > 0) {
            return say("Add import {class}; at the top of the file.",
                       {{"class", fmt::format("{}.{}", package, symbol)}});
        }
    }
    return {};
}

// The first error, as Compiler.java describes it.
struct JavacError {
    std::string code;
    std::optional<SourceLine> place;
    std::string message;
    std::string symbol{};  // The name that it cannot find.
};

std::optional<JavacError> first_javac_error(const Program& program) {
    const Lines lines = lines_of(program.compilation.out);
    const auto code = lines.size() < 5 ? std::nullopt : after({lines[0]}, "compiler.err.");
    if (!code) {
        return std::nullopt;
    }
    JavacError error{std::string(*code), std::nullopt, std::string(lines[4])};
    const int line = to_int(lines[2]).value_or(0);
    for (std::size_t i = 0; i < program.files.size(); ++i) {
        const auto& [source, name] = program.files[i];
        if (lines[1].ends_with("/" + name) && line >= 1 &&
            line <= std::ssize(lines_of(source.text)) &&
            (!error.place || lines[1].ends_with(place_of_java_source(i, name)))) {
            error.place = {&source, line, to_int(lines[3]).value_or(0)};
        }
    }
    // javac says on a later line which symbol it means.
    const Lines symbol = split(after(lines, "  symbol:").value_or(""));
    if (!symbol.empty()) {
        error.message += fmt::format(": {}", fmt::join(symbol, " "));
        error.symbol = symbol.back();
    }
    return error;
}

// Before Java 21 a bare main is a syntax error, and until Java 25 it is a preview.
bool refuses_bare_main(const JavacError& error) {
    return (error.code == "expected4" || error.code.starts_with("preview.feature.disabled")) &&
           error.place && java_outline(error.place->source->text).has_bare_main;
}

Sentence cure_of(const JavacError& error) {
    if (refuses_bare_main(error)) {
        return say(
            "A main outside any class needs Java 25 or later, and this machine has an older one. "
            "Put the code inside public class Main, start it in public static void main(String[] "
            "args), and import the classes that it uses.");
    }
    const Sentence missing_import = import_for(error.symbol);
    return missing_import.empty() ? advice_for(error.code + " " + error.message, usual_java_errors)
                                  : missing_import;
}

}  // namespace

Complaint javac_error(const Program& program) {
    const std::optional<JavacError> error = first_javac_error(program);
    if (!error) {
        return {quoted_tool(in_own_names(program.compilation.err, program))};
    }
    return {.message = quoted_tool(in_own_names(error->message, program)),
            .place = error->place,
            .advice = cure_of(*error)};
}

std::optional<Complaint> java_exception(const Lines& err, const Program& program) {
    const auto thread = after(err, "Exception in thread \"");
    if (!thread) {
        return std::nullopt;
    }
    const std::string_view exception = after({*thread}, "\" ").value_or(*thread);
    return Complaint{.message = quoted_tool(exception),
                     .place = first_place(err, program),
                     .advice = advice_for(exception, usual_java_crashes),
                     .is_endless_recursion = mentions(*thread, "StackOverflowError")};
}

}  // namespace kit2048
