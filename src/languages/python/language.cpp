#include "languages/language.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "languages/python/messages.hpp"
#include "languages/python/scripts.hpp"
#include "system/paths.hpp"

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

// The code with one statement to a line, however brackets and backslashes spread it.
std::string statements_of(const std::string& text) {
    std::string code =
        replace_all(without_comments(text, python_language().syntax, false), "\\\n", " ");
    int depth = 0;
    for (char& letter : code) {
        depth += static_cast<int>(letter == '(') - static_cast<int>(letter == ')');
        letter = letter == '\n' && depth > 0 ? ' ' : letter;
    }
    return code;
}

bool imports(const Source& user, const Source& other) {
    const fs::path path = other.name;
    const std::string package = path.parent_path().filename();
    const std::string module = path.stem() == "__init__" ? package : path.stem().string();
    const std::string code = statements_of(user.text);
    return std::ranges::any_of(split(code, "\n;:"), [&](std::string_view statement) {
        const auto words = split(statement, " \t,.()*");
        const auto keyword = std::ranges::find(words, "import");
        if (keyword == words.end()) {
            return false;
        }
        // In `from board import move`, move is a module only if board is its folder.
        const bool names_modules =
            keyword - words.begin() < 2 || *(keyword - 1) == std::string_view(package);
        return std::count(words.begin(), names_modules ? words.end() : keyword, module) > 0;
    });
}

// The place of an error goes to stdout, as path:line:column. Python counts the column in
// characters only if it is given text, and that of an IndentationError means nothing. If all is
// well, the modules that the first file imports go there.
constexpr const char* syntax_checker = R"(import ast, sys
for path in sys.argv[1:]:
    try:
        compile(open(path, encoding='utf-8-sig').read(), path, 'exec')
    except SyntaxError as error:
        print(path, error.lineno, error.offset if type(error) is SyntaxError else 0, sep=':')
        raise
for node in ast.walk(ast.parse(open(sys.argv[1], encoding='utf-8-sig').read())):
    for module in node.names if isinstance(node, ast.Import) else []:
        print('import', module.name)
)";

Program build_python(Sandbox& sandbox, const std::vector<Source>& sources, const Limits& limits) {
    const std::string python = path_of(python_language().tools.front());
    const std::vector<ProgramFile> files = name_files(sources, "submission.py");
    std::vector<std::string> check_syntax{python, "-c", syntax_checker};
    for (const auto& [source, name] : files) {
        check_syntax.push_back(sandbox.put("student/" + name, without_coding_line(source.text)));
    }
    Job job{.arguments = {python, "-B", Sandbox::given("student/" + files.front().name_inside)},
            .limits = limits,
            .environment = {"PYTHONHASHSEED=0"}};
    Job host = job;
    const fs::path host_file =
        sandbox.put_file("host/sitecustomize.py", data_folder() / "runtime/python/host.py");
    host.environment.push_back("PYTHONPATH=" + host_file.parent_path().string());
    if (files.size() > 1) {  // An IDE also looks for modules at the top of the project.
        job.environment.push_back("PYTHONPATH=" + Sandbox::given("student"));
        host.environment.back() += ":" + Sandbox::given("student");
    }
    host.is_host = true;
    return {.language = &python_language(),
            .files = files,
            .compilation = sandbox.run({.arguments = check_syntax, .limits = compiler_limits}),
            .job = job,
            .asked = limits,
            .host = host};
}

Program build_python_caller(Sandbox& sandbox, const std::vector<Source>& sources,
                            const Limits& limits, const Callee& /*callee*/) {
    Program program = build_python(sandbox, sources, limits);
    // Its files may import each other by the name of the folder that holds them all.
    const auto& [source, path] = program.files.front();
    const bool keeps_path = source.name.ends_with('/' + path);
    std::string package =
        keeps_path
            ? fs::path(source.name.substr(0, source.name.size() - path.size() - 1)).filename()
            : "";
    if (package.empty() || mentions(package, ".") ||
        std::ranges::count(program.files, package + ".py", &ProgramFile::name_inside) > 0) {
        package = "kit2048_student";
    }
    const std::string caller =
        sandbox.put_file("caller/caller.py", data_folder() / "runtime/python/caller.py");
    for (Job* job : {&program.job, &program.host.value()}) {
        job->arguments.back() = caller;
        job->arguments.insert(job->arguments.end(), {Sandbox::given("student"), package, path});
    }
    return program;
}

Program build_watched_python(Sandbox& sandbox, const Program& plain) {
    Program watched = plain;
    watched.host.reset();
    watched.job = under_python_script(sandbox, plain.job, "watcher.py");
    return watched;
}

std::vector<Breach> python_breaches(const Judge& judge, const Program& program,
                                    const Passes& /*passes*/) {
    std::vector<Breach> breaches;
    for (const std::string& module : judge.doubtful_python_imports) {
        if (std::ranges::count(facts_about(program, "import"), module) > 0) {
            const std::vector<Argument> name{{"module", module}};
            breaches.push_back({say("may refuse import {module}", name),
                                say("A user reports that the judge refuses import {module}. If it "
                                    "does, read with input() and write with print().",
                                    name)});
        }
    }
    return breaches;
}

}  // namespace

const Language& python_language() {
    static const Language python{
        .name = "Python",
        .tools = {{"python3", "python3"}},
        .milliseconds = 10'000,
        .extensions = {".py", ".py3"},
        .telltales = {"input()", "sys.stdin", "import stdin", "open(0)"},
        .syntax = {{{"#", "\n"}}, {R"(""")", "'''", "\"", "'"}, true},
        .entry_point = "",
        .uses = imports,
        .starter = Source{"main.py", "def main():\n    # TASK\n    pass\n\n\nmain()\n"},
        .function_starter = {"game.py", "\"\"\"The move of 2048.\"\"\"\nFUNCTIONS",
                             "\n\ndef NAME(line):\n    # TASK\n    return line\n",
                             "\n\ndef NAME(board, direction):\n    # TASK\n    return board\n",
                             "\n\ndef NAME(board):\n    # TASK\n    return board\n"},
        .known_good = "print(int(input()))",
        .file_openers = {"open(", "open ("},
        .writing_words = {"\"w", "'w"},
        .redirecting_words = {"stdin", "stdout"},
        .standard_input = "sys.stdin",
        .build = build_python,
        .build_caller = build_python_caller,
        .breaches = python_breaches,
        .build_watched = build_watched_python,
        .bench = &python_bench(),
        .compile_error = python_syntax_error,
        .warnings = python_warnings,
        .crash = python_exception,
        .out_of_memory = {"MemoryError"}};
    return python;
}

}  // namespace kit2048
