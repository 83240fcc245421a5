#include "grading/signature.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "languages/messages.hpp"

namespace kit2048 {
namespace {

struct Parameter {
    std::string name;  // In lower case.
    std::string kind;
    std::vector<std::string> details;
    char role = ' ';

    bool is(std::initializer_list<std::string_view> kinds) const {
        return std::ranges::count(kinds, kind) > 0;
    }
    bool has_in_name(std::initializer_list<std::string_view> parts) const {
        return std::ranges::any_of(parts,
                                   [&](std::string_view part) { return mentions(name, part); });
    }
    bool is_named_as_size() const {
        return (name.size() == 1 && mentions("nmrchw", name)) ||
               has_in_name({"size", "len", "rows", "col", "width", "height", "count", "dim"});
    }
    bool is_named_as_direction() const {
        return name == "d" || has_in_name({"dir", "way", "side", "key", "move", "action"});
    }
    bool is_named_as_board() const { return has_in_name({"board", "grid", "mat", "field", "map"}); }
    int number(std::size_t index) const {
        return index < details.size() ? to_int(details[index]).value_or(0) : 0;
    }
};

using Parameters = std::vector<Parameter>;

Parameters parameters_of(std::string_view kinds, const CalledFunction& function) {
    Parameters parameters;
    for (const std::string_view word : split(kinds)) {
        const std::vector<std::string_view> parts = split(word, ":");
        const std::size_t place = parameters.size();
        parameters.push_back(
            {place < function.parameters.size() ? lower_case(function.parameters[place]) : "",
             std::string(parts.at(0)),
             {parts.begin() + 1, parts.end()}});
    }
    return parameters;
}

// Gives the role to the first that has none yet and passes the test. Null if there is none.
const Parameter* cast_as(char role, Parameters& parameters,
                         const std::function<bool(const Parameter&)>& test) {
    const auto found = std::ranges::find_if(
        parameters, [&](const Parameter& each) { return each.role == ' ' && test(each); });
    return found == parameters.end() ? nullptr : &(found->role = role, *found);
}

const Parameter* cast_cells(Parameters& parameters) {
    while (cast_as('s', parameters, [](const Parameter& each) {
               return each.is({"integer", "cells"}) &&
                      each.has_in_name({"score", "points", "gain", "moved", "changed"});
           }) != nullptr) {
    }
    const Parameter* cells = cast_as('g', parameters, [](const Parameter& each) {
        return each.is({"grid", "array", "list", "cells"}) ||
               (each.is({"any"}) && !each.is_named_as_size() && !each.is_named_as_direction());
    });
    cells = cells != nullptr
                ? cells
                : cast_as('g', parameters, [](const Parameter& each) { return each.is({"any"}); });
    if (cells != nullptr) {
        cast_as('o', parameters, [&](const Parameter& each) {
            return each.kind == cells->kind &&
                   each.has_in_name({"out", "res", "dst", "dest", "new"});
        });
    }
    return cells;
}

// A line rule's second integer is its length, whatever it is called.
const Parameter* cast_direction(Parameters& parameters, const Parameter& cells) {
    const Parameter* const plain = cast_as('d', parameters, [](const Parameter& each) {
        return each.is({"word", "letter", "enum"}) ||
               (each.is({"integer", "any", "optional"}) && each.is_named_as_direction() &&
                each.name != "side");
    });
    if (plain != nullptr || cells.is({"list", "cells"})) {
        return plain;
    }
    const auto last =
        std::ranges::find_if(parameters.rbegin(), parameters.rend(), [](const Parameter& each) {
            return each.role == ' ' && each.is({"integer", "any"}) && !each.is_named_as_size();
        });
    return cast_as('d', parameters, [&](const Parameter& each) {
        return last != parameters.rend() && &each == &*last;
    });
}

// Returns how many there are.
int cast_sizes(Parameters& parameters, bool is_line) {
    const auto is_number = [](const Parameter& each) { return each.is({"integer", "any"}); };
    const auto is_width = [&](const Parameter& each) {
        return is_number(each) && (is_line || each.name == "c" || each.name == "w" ||
                                   each.has_in_name({"col", "width"}));
    };
    const bool has_width = cast_as('c', parameters, is_width) != nullptr;
    const bool has_height = !is_line && cast_as('r', parameters, is_number) != nullptr;
    return (has_height ? 1 : 0) +
           (has_width || cast_as('c', parameters, is_number) != nullptr ? 1 : 0);
}

Signature signature_of(Parameters parameters, const CalledFunction& function, bool is_one_of_four) {
    const Parameter* const cells = cast_cells(parameters);
    if (cells == nullptr) {
        throw_uncallable(function, say("none of its parameters is a line or a board of integers"));
    }
    const Parameter* const direction =
        is_one_of_four ? nullptr : cast_direction(parameters, *cells);
    const bool is_line = !is_one_of_four && direction == nullptr;
    if (is_line &&
        (cells->is({"grid", "array"}) || (cells->is({"any"}) && cells->is_named_as_board()))) {
        throw_uncallable(function, say("it takes a board but no direction. If there is one for "
                                       "each direction, name all four"));
    }
    if (!is_line && cells->is({"list", "cells"})) {
        throw_uncallable(function, say("its board has one dimension, and not two"));
    }
    const int sizes = cast_sizes(parameters, is_line);
    Signature signature{.roles = "",
                        .most_rows = cells->is({"array"}) ? cells->number(0) : 0,
                        .most_columns = cells->is({"array"})   ? cells->number(1)
                                        : cells->is({"cells"}) ? cells->number(0)
                                                               : 0,
                        .knows_size = sizes > 0 || cells->is({"grid", "list", "any"}),
                        .takes_rectangles = is_line || sizes != 1};
    for (const Parameter& each : parameters) {
        if (each.role == ' ' && !each.is({"optional"})) {
            throw_uncallable(function, say("the kit cannot tell what to give its parameter {name}",
                                           {{"name", in_quotes(each.name)}}));
        }
        signature.roles += each.role == ' ' ? '-' : each.role;
    }
    signature.roles += is_line ? "l" : "";
    if (direction != nullptr) {
        signature.direction_kind = direction->is({"optional"}) ? "any" : direction->kind;
        signature.enumerators = direction->details;
    }
    return signature;
}

}  // namespace

void throw_uncallable(const CalledFunction& function, const Sentence& reason) {
    throw Uncallable(
        say("{file}, line {line}: cannot call {name}: {reason}.\n"
            "These can be called. Each may return its result, or work in place.\n"
            "  a line rule   merge(line), or merge(pointer, length)\n"
            "  a move        move(board, direction), or move(array, size, direction)\n"
            "  four moves    left(board) and so on, with --function left,up,right,down\n"
            "A line is a list, a vector or an array of integers, and a board is one of those. A "
            "direction "
            "is a word, a letter, an enum or an integer. For any other shape, write a function of "
            "one of "
            "these that calls yours.",
            {{"file", function.file},
             {"line", function.line},
             {"name", function.name},
             {"reason", reason}}));
}

Signature signature_from(std::string_view description, const Callee& callee) {
    std::vector<std::string_view> lines = lines_of(description);
    lines.resize(callee.functions.size());
    std::vector<Signature> signatures;
    for (const CalledFunction& function : callee.functions) {
        const std::string_view kinds = lines[signatures.size()];
        signatures.push_back(
            signature_of(parameters_of(kinds, function), function, lines.size() > 1));
        if (signatures.back().roles != signatures.front().roles) {
            throw_uncallable(function, say("the four moves must have the same parameters"));
        }
    }
    return signatures.front();
}

}  // namespace kit2048
