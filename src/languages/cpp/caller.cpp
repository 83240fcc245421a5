#include "languages/cpp/caller.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "languages/language.hpp"

namespace kit2048 {
namespace {

// So that no message about this code is put down to a line of the student's.
constexpr const char* own_lines = "#line 1 \"kit2048_caller\"\n#undef int\n";

// A type as gcc writes it: "const int (*board)[4]", say.
struct CType {
    std::string base;
    int stars;
    std::optional<int> row_length;  // 0 if it varies.

    bool is_word() const { return stars == 1 && !row_length && base == "char"; }
    bool holds_cells() const { return stars > 0 && !is_word(); }

    std::string layout() const {
        return fmt::format("(struct kit2048_layout){{sizeof({}), {}, {}}}", base,
                           row_length.value_or(0), stars > 1 ? 1 : 0);
    }
};

CType type_in(std::string_view text, bool has_name) {
    const std::size_t mark = std::min(text.find_first_of("*("), text.size());
    std::vector<std::string_view> words = split(text.substr(0, mark));
    words.resize(words.size() - (has_name && mark == text.size() && words.size() > 1 ? 1 : 0));
    std::erase_if(words, [](std::string_view word) {
        return word == "const" || word == "static" || word == "extern";
    });
    const std::size_t bracket = text.find('[');
    return {
        fmt::format("{}", fmt::join(words, " ")), static_cast<int>(std::ranges::count(text, '*')),
        bracket == std::string_view::npos
            ? std::nullopt
            : std::optional(to_int(text.substr(bracket + 1, text.find(']', bracket) - bracket - 1))
                                .value_or(0))};
}

struct Prototype {
    CType result;
    std::vector<CType> parameters{};
};

// From "/* a.c:3:NF */ extern int *f (int n, Dir d); /* (n, d) int n; Dir d; */".
std::optional<Prototype> prototype_of(const std::string& name, std::string_view prototypes) {
    for (std::string_view line : lines_of(prototypes)) {
        const std::size_t start = line.find("F */ ");
        const std::size_t at = std::min(line.find(' ' + name + " ("), line.find('*' + name + " ("));
        const std::size_t names = line.rfind("; /* (");
        if (std::max({start, at, names}) == std::string_view::npos) {
            continue;
        }
        // A result that points to rows has their length after the parameters.
        const std::string before(line.substr(start + 5, at + 1 - (start + 5)));
        const std::size_t close = line.rfind(')', names);
        Prototype prototype{
            type_in(before + std::string(line.substr(close, names - close)), false)};
        line.remove_prefix(line.find(')', names) + 1);
        for (const std::string_view parameter : split(line.substr(0, line.rfind(';') + 1), ";")) {
            prototype.parameters.push_back(type_in(parameter, true));
        }
        return prototype;
    }
    return std::nullopt;
}

// Of `enum TAG {...}` or `typedef enum {...} NAME`. None if the type is no such thing.
std::vector<std::string> enumerators_of(const CType& type, const std::vector<Source>& sources) {
    const std::string name = type.base.substr(type.base.rfind(' ') + 1);
    std::vector<std::string> names;
    for (const Source& source : sources) {
        const std::vector<Token> tokens = tokens_of(source.text, c_language().syntax);
        for (std::size_t i = 0; i + 3 < tokens.size() && names.empty(); ++i) {
            const std::size_t open = tokens[i + 1].text == "{" ? i + 1 : i + 2;
            const std::size_t end = open + length_of_group(std::span(tokens).subspan(open));
            const bool is_it =
                tokens[i].text == "enum" && tokens[open].text == "{" &&
                (tokens[i + 1].text == name || (end < tokens.size() && tokens[end].text == name));
            for (std::size_t at = open + 1; is_it && at < end; ++at) {
                if (tokens[at].is_name() && (at == open + 1 || tokens[at - 1].text == ",")) {
                    names.emplace_back(tokens[at].text);
                }
            }
        }
    }
    return names;
}

std::string kind_of(const CType& type, const std::vector<std::string>& enumerators) {
    if (type.is_word()) {
        return "word";
    }
    if (type.stars > 2) {
        return "other";
    }
    if (type.row_length) {
        return fmt::format("array:0:{}", *type.row_length);
    }
    if (type.stars > 0) {
        return type.stars == 2 ? "array:0:0" : "cells:0";
    }
    if (!enumerators.empty()) {
        return fmt::format("enum:{}", fmt::join(enumerators, ":"));
    }
    return type.base == "char" ? "letter" : "integer";
}

// An expression, since only the compiler knows what a typedef stands for.
std::string kind_code(const CType& type, const std::vector<std::string>& enumerators) {
    return fmt::format(R"(KIT2048_IS_INTEGER({}) ? "{} " : "other ")", type.base,
                       kind_of(type, enumerators));
}

std::string argument_code(const CType& type, std::size_t place,
                          const std::vector<std::string>& enumerators) {
    if (type.holds_cells()) {
        return fmt::format("kit2048_table(question, {}, {})", place, type.layout());
    }
    if (type.base == "char") {
        return type.is_word() ? "question->direction" : "question->direction[0]";
    }
    std::string code;
    for (const std::string& name : enumerators) {
        code += fmt::format(R"(strcmp(question->direction, "{0}") == 0 ? {0} : )", name);
    }
    return code + fmt::format("kit2048_integer(question, {})", place);
}

std::string call_code(const std::string& name, const Prototype& prototype,
                      const std::vector<Source>& sources) {
    std::vector<std::string> arguments;
    std::string writing;
    for (const CType& type : prototype.parameters) {
        if (type.holds_cells()) {
            writing += fmt::format(
                "if (kit2048_holds_result(question, {0})) kit2048_write(out, question, {1}, "
                "question->pointers[{0}], \"in_place\");\n",
                arguments.size(), type.layout());
        }
        arguments.push_back(argument_code(type, arguments.size(), enumerators_of(type, sources)));
    }
    const std::string call = fmt::format("{}({})", name, fmt::join(arguments, ", "));
    return prototype.result.holds_cells()
               ? fmt::format("kit2048_write(out, question, {}, {}, \"returned\");\n",
                             prototype.result.layout(), call)
               : call + ";\n" + writing;
}

}  // namespace

std::string cpp_caller(const Callee& callee) {
    std::vector<std::string> pointers;
    pointers.reserve(callee.functions.size());
    for (const CalledFunction& function : callee.functions) {
        pointers.push_back("&::" + function.full_name);
    }
    return fmt::format(
        "{}#include <kit2048_caller.hpp>\n"
        "extern \"C\" int __wrap_main() {{ return kit2048_caller::serve({}); }}\n",
        own_lines, fmt::join(pointers, ", "));
}

std::string c_caller(const Callee& callee, std::string_view prototypes,
                     const std::vector<Source>& sources) {
    std::string describing;
    std::string calling;
    for (std::size_t index = 0; index < callee.functions.size(); ++index) {
        const std::string& name = callee.functions[index].name;
        const Prototype prototype = prototype_of(name, prototypes).value_or(Prototype{});
        for (const CType& type : prototype.parameters) {
            describing +=
                fmt::format("fputs({}, out);\n", kind_code(type, enumerators_of(type, sources)));
        }
        describing += "fputc('\\n', out);\n";
        calling += fmt::format("if (question->function == {}) {{\n{}}}\n", index,
                               call_code(name, prototype, sources));
    }
    return fmt::format(
        "{}#include <kit2048_caller.h>\n"
        "static void kit2048_describe(FILE *out) {{\n{}}}\n"
        "static void kit2048_call(FILE *out, struct kit2048_question *question) {{\n{}}}\n"
        "int __wrap_main(void) {{ return kit2048_serve(kit2048_describe, kit2048_call); }}\n",
        own_lines, describing, calling);
}

}  // namespace kit2048
