#include "languages/java_messages.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "languages/advice.hpp"

namespace kit2048 {
namespace {

const std::vector<Advice> usual_java_errors{
    {{"cannot find symbol: variable length", "cannot find symbol: method length()",
      "cannot find symbol: variable size", "cannot find symbol: method size()",
      "size has private access in *List"},
     phrase("Java asks for a length in three ways: length for an array, length() for a String, and "
            "size() for a List. A name of your own must be declared before it is used.")},
    {{"cannot find symbol*"},
     phrase("This name is not known here. Check its spelling and its capitals. A method of another "
            "class needs that class in front, as in MergeLine.mergeLine(line). A class from "
            "another package must be imported, and a variable lasts only to the end of its block "
            "or loop.")},
    {{"missing return statement"},
     phrase("This method can reach its end without giving back a value. Every way through it "
            "needs a return, also the one on which no if holds and no loop runs.")},
    {{"non-static * cannot be referenced from a static context"},
     phrase("Static code, such as main, has no object of its own. Declare the method, field or "
            "inner class that this line uses as static too, or use it through an object.")},
    {{"';' expected"}, phrase("Look for a missing semicolon, on this line or just before it.")},
    {{"reached end of file while parsing"},
     phrase("The file ends too soon. Indent the code, and look for a block that lacks its }.")},
    {{"incompatible types: int cannot be converted to boolean"},
     phrase("In Java a number is neither true nor false. Compare it, as in tile != 0, and mind "
            "that = assigns while == compares.")},
    {{"incompatible types: possible lossy conversion *"},
     phrase("The value may not fit the type that is needed here. Use the wider type, or convert it "
            "with a cast, such as (int).")},
    {{"incompatible types: * cannot be converted to *"},
     phrase("The value has the first type that the message names, and the second is needed here. "
            "Mind the brackets: int is a tile, int[] a line, and int[][] a board.")},
    {{"variable * might not have been initialized"},
     phrase("Java wants to see that this variable has a value, whichever way the code goes. Give "
            "it one where it is declared.")},
};

const std::vector<Advice> usual_java_crashes{
    {{"java.lang.ArrayIndexOutOfBoundsException*"},
     phrase("An array of length n has the indices 0 to n - 1.")},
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

}  // namespace

Complaint javac_error(const Program& program) {
    const Lines lines = split(program.compilation.err, "\n");
    std::string message(after(lines, "error: ").value_or(program.compilation.err));
    Sentence missing_import;
    // javac says on a later line which symbol it means.
    if (const auto symbol = after(lines, "  symbol:"); symbol && message == "cannot find symbol") {
        const Lines words = split(*symbol);
        message += fmt::format(": {}", fmt::join(words, " "));
        missing_import = words.empty() ? Sentence() : import_for(words.back());
    }
    return {
        .message = quoted_tool(in_own_names(message, program)),
        .place = first_place(lines, program),
        .advice = missing_import.empty() ? advice_for(message, usual_java_errors) : missing_import};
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
