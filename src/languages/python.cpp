#include "base/text.hpp"
#include "languages/language.hpp"

namespace kit2048 {
namespace {

// The text is UTF-8 by now, whatever a "# coding: cp949" in its first two lines says.
std::string without_coding_line(const std::string& text) {
    std::string kept;
    int number = 0;
    for (const std::string_view line : lines_of(text)) {
        const bool declares =
            ++number <= 2 && line.starts_with('#') && line.find("coding") != std::string_view::npos;
        kept.append(declares ? "#" : line).append("\n");
    }
    return kept;
}

Program build_python(Sandbox& sandbox, const Source& source, const Limits& limits) {
    const std::string python = path_of(python_language().tools.front());
    const std::string path = sandbox.put("submission.py", without_coding_line(source.text));
    const std::string check_syntax =
        "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
    return {
        &python_language(),
        {{source, "submission.py"}},
        sandbox.run({.arguments = {python, "-c", check_syntax, path}, .limits = compiler_limits}),
        {.arguments = {python, "-B", path}, .limits = limits, .environment = {"PYTHONHASHSEED=0"}}};
}

// A traceback names the innermost place last, and ends with the exception.
std::optional<Complaint> python_exception(const Lines& err, const Program& program) {
    if (line_with(err, "Traceback (most recent call last)").empty()) {
        return std::nullopt;
    }
    return Complaint{quoted_tool(err.back()),
                     first_place({err.rbegin(), err.rend()}, program, "\", line ")};
}

Complaint syntax_error(const Program& program) {
    const std::string& err = program.compilation.err;
    return python_exception(split(err, "\n"), program).value_or(Complaint{quoted_tool(err)});
}

}  // namespace

const Language& python_language() {
    static const Language python{.name = "Python",
                                 .tools = {{"python3", "python3"}},
                                 .milliseconds = 10'000,
                                 .extensions = {".py", ".py3"},
                                 .telltales = {"input()", "sys.stdin", "import stdin", "open(0)"},
                                 .syntax = {{{"#", "\n"}}, {R"(""")", "'''", "\"", "'"}},
                                 .entry_point = "",
                                 .file_openers = {"open(", "open ("},
                                 .build = build_python,
                                 .compile_error = syntax_error,
                                 .crash = python_exception,
                                 .out_of_memory = {"MemoryError"}};
    return python;
}

}  // namespace kit2048
