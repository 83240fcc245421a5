#include "languages/python/messages.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "languages/advice.hpp"
#include "languages/language.hpp"

namespace kit2048 {
namespace {

const std::vector<Advice> usual_python_errors{
    {{"TabError: *"},
     phrase("The indentation mixes tabs and spaces, which can look alike. Use spaces only, four "
            "for each level.")},
    {{"IndentationError: expected an indented block*"},
     phrase("After a line that ends in a colon, the next must be indented further. A block with "
            "nothing to do needs the word pass.")},
    {{"IndentationError: *"},
     phrase("The lines of one block must start in the same column. Indent further only after a "
            "colon, and go back only to a column where an enclosing block starts.")},
    {{"SyntaxError: expected ':'"},
     phrase("A line that opens a block, as def, if, else, for and while do, ends in a colon. "
            "Python's else if is written elif.")},
    {{"SyntaxError: *Maybe you meant '==' *"}, phrase("One = assigns. To compare, write ==.")},
    {{"SyntaxError: * was never closed"},
     phrase("A bracket that opens on this line has no partner. Count the brackets from here on.")},
    {{"SyntaxError: unmatched *"},
     phrase("This bracket closes nothing. Remove it, or add the opening bracket that is missing.")},
    {{"SyntaxError: closing parenthesis * does not match *"},
     phrase("This bracket closes one of another kind. Close the brackets in the reverse of the "
            "order in which they were opened.")},
    {{"SyntaxError: unterminated *string literal*"},
     phrase("The text that starts here never ends. Close it with the same kind of quote that opens "
            "it.")},
    {{"SyntaxError: Missing parentheses in call to 'print'*"},
     phrase("In Python 3, print is a function: write print(x), not print x.")},
};

// Of these, Python says only that the syntax is invalid. So the signs are of the line of code, with
// a newline where Python stopped.
const std::vector<Advice> habits_from_c{
    {{"*++\n*", "*--\n*"},
     phrase("Python has no ++ or --. Write i += 1 or i -= 1, as a statement of its own.")},
    {{"*&\n&*", "*|\n|*"},
     phrase("In place of &&, || and !, Python has the words and, or and not.")},
};

std::string broken_at(const SourceLine& place) {
    std::string marked;
    int column = 0;
    const Lines lines = lines_of(place.source->text);
    for (const char byte : std::string(lines[place.line - 1]) + " ") {
        const bool starts_character = (byte & 0xC0) != 0x80;
        if (starts_character && ++column == place.column) {
            marked.erase(marked.find_last_not_of(" \t") + 1);
            marked += '\n';
        }
        marked += byte;
    }
    return marked;
}

const std::vector<Advice> usual_python_crashes{
    {{"NameError: name * is not defined*"},
     phrase("This name is not known here. Check its spelling, "
            "and that it is assigned or imported before this line.")},
    {{"ModuleNotFoundError: *"},
     phrase("Only the files that were handed in are here, with Python's own library. A program for "
            "a judge stands alone: copy your function into it.")},
    {{"UnboundLocalError: *"},
     phrase("A name that a function assigns is the function's own, "
            "and this one has no value yet. If you mean a variable "
            "outside the function, declare it global or nonlocal.")},
    {{"IndexError: list * out of range"},
     phrase("A list of length n ends at index n - 1, and an empty one "
            "has no index at all. Assigning adds no item: append does.")},
    {{"TypeError: *'NoneType'*", "TypeError: * returned None where *",
      "AttributeError: 'NoneType' *"},
     phrase("A value here is None. That is the result of a function "
            "with no return, and of a list's append, reverse and sort.")},
    {{"TypeError: 'tuple' object does not support item assignment"},
     phrase("A tuple cannot be changed, and zip makes tuples. "
            "Make a list of it first, with list(...).")},
};

}  // namespace

// A traceback names the innermost place last, and ends with the exception.
std::optional<Complaint> python_exception(const Lines& err, const Program& program) {
    if (line_with(err, "Traceback (most recent call last)").empty()) {
        return std::nullopt;
    }
    return Complaint{.message = quoted_tool(in_own_names(err.back(), program)),
                     .place = first_place({err.rbegin(), err.rend()}, program, "\", line "),
                     .advice = advice_for(err.back(), usual_python_crashes),
                     .is_endless_recursion = err.back().starts_with("RecursionError")};
}

std::vector<Warning> python_warnings(const Program& program) {
    std::vector<Warning> warnings;
    for (const ProgramFile& file : program.files) {
        const std::string code = replace_all(
            without_comments(file.source.text, program.language->syntax, false), " ", "");
        int number = 0;
        for (const std::string_view line : lines_of(code)) {
            ++number;
            const std::size_t open = line.find("=[[");
            const std::size_t inner = line.find("]*", open);
            // Only the row's length may stand between the two: a comprehension makes each row anew.
            const std::size_t outer = line.find(']', inner + 1);
            if (inner != std::string_view::npos && outer != std::string_view::npos &&
                line.substr(outer).starts_with("]*") && !mentions(line.substr(open), "for")) {
                warnings.push_back({{say("[[x] * n] * n holds one and the same row n times. Write "
                                         "[[x] * n for _ in range(n)]."),
                                     SourceLine{&file.source, number}},
                                    false});
            }
        }
    }
    return warnings;
}

Complaint python_syntax_error(const Program& program) {
    const Lines err = split(program.compilation.err, "\n");
    std::optional<Complaint> error = python_exception(err, program);
    if (!error) {
        return {quoted_tool(in_own_names(program.compilation.err, program))};
    }
    error->advice = advice_for(err.back(), usual_python_errors);
    const Lines out = split(program.compilation.out, "\n");
    if (const auto place = first_place(out, program)) {
        error->place = place;
        error->place->column = std::max(to_int(split(out.front(), ":").back()).value_or(0), 0);
        if (error->advice.empty()) {
            error->advice = advice_for(broken_at(*error->place), habits_from_c);
        }
    }
    return *error;
}

}  // namespace kit2048
