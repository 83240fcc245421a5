#include "export/kattis.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "generator/suite.hpp"
#include "judge/options.hpp"
#include "languages/amalgamate.hpp"
#include "reference/mistakes/catalogue.hpp"
#include "reference/problems/statement.hpp"
#include "reference/problems/write.hpp"

namespace kit2048 {
namespace {

std::string problem_yaml(const Problem& problem) {
    return fmt::format(
        "name: {}\nsource: kit2048\nlicense: permission\nrights_owner: the kit2048 "
        "authors\nvalidation: default\n"
        "validator_flags: case_sensitive\nlimits:\n  memory: {}\n",
        problem.title, default_memory_mb);
}

std::string statement_tex(const Problem& problem) {
    const Statement statement = statement_of(problem);
    const std::string output = replace_all(
        replace_all(replace_all(statement.output, "#", "\\#"), " \"", " ``"), "\"", "''");
    return fmt::format(
        "\\problemname{{{}}}\n\n{}\n\n{}\n\n\\section*{{Input}}\n\n{}\n\n\\section*{{Output}}\n\n{}"
        "\n",
        problem.title, statement.rules, statement.task, statement.input, output);
}

// One self-contained file: the kit's own `sources`, and a main with this body.
std::string program(const Sentence& purpose, const std::vector<std::string>& sources,
                    const Problem& problem, const std::string& body) {
    const Sentence origin =
        say("Put together from the sources of kit2048 (MIT licence). It needs C++20; main is at "
            "the end.");
    return fmt::format(
        "// {}\n// {}\n{}\n"
        "#include <iostream>\n\nint main() {{\n    using namespace kit2048;\n"
        "    const Problem& problem = find_problem(\"{}\");\n{}}}\n",
        in_words(purpose), in_words(origin), amalgamate(sources), problem.id, body);
}

std::string validator(const Problem& problem) {
    return program(say("Exits with 42 if the input is valid."), {"reference/problems/validate.hpp"},
                   problem,
                   "    const auto violation = find_violation(problem, std::cin);\n"
                   "    std::cerr << violation.value_or(\"\");\n"
                   "    return violation ? 43 : 42;\n");
}

std::string solution(const Sentence& purpose, std::vector<std::string> sources,
                     const Problem& problem, const std::string& definition) {
    sources.insert(sources.end(), {"reference/problems/read.hpp", "reference/problems/answer.hpp",
                                   "reference/push_down.cpp"});
    for (const char* folder : {"reference/solutions", "reference/solver"}) {
        std::ranges::copy(sources_in(folder), std::back_inserter(sources));
    }
    return program(purpose, sources, problem,
                   definition +
                       "    std::cout << output_of(problem, read_input(problem, std::cin, "
                       "\"input\"), solution);\n");
}

// A program that would search a large board for hours gives no wrong answer, but a time-out.
std::optional<std::size_t> first_quick_variant(const Mistake& mistake, const Problem& problem) {
    const std::vector<Variant> variants = variants_for(mistake, problem);
    const Case largest{.board = Board(problem.max_size), .moves = problem.moves};
    const auto quick = std::ranges::find_if(variants, [&](const Variant& variant) {
        return !variant.is_slow_on || !variant.is_slow_on(largest);
    });
    return quick == variants.end() ? std::nullopt
                                   : std::optional<std::size_t>(quick - variants.begin());
}

std::string wrong_solution(const Problem& problem, const Mistake& mistake, std::size_t variant) {
    return solution(
        say("Wrong: {headline}.", {{"headline", say(mistake.headline)}}),
        {"reference/mistakes/" + mistake.id + ".cpp"}, problem,
        fmt::format("    const Variant variant = variants_for(mistakes::{}(), problem).at({});\n"
                    "    const Solution solution = [&](const Case& item) {{ return "
                    "wrong_answer(variant, item); }};\n",
                    mistake.id, variant));
}

void add_test(std::vector<PackedFile>& files, const std::string& stem, const Problem& problem,
              const Test& test) {
    files.push_back({stem + ".in", input_text(problem, test.input)});
    files.push_back({stem + ".ans", expected_output(problem, test)});
}

}  // namespace

std::vector<PackedFile> kattis_package(const Problem& problem, Seed seed) {
    std::vector<PackedFile> files{
        {"problem.yaml", problem_yaml(problem)},
        {"problem_statement/problem.en.tex", statement_tex(problem)},
        {"input_validators/validate.cpp", validator(problem)},
        {"submissions/accepted/textbook.cpp",
         solution(say("Correct: four directions, and textbook pruning for a search."), {}, problem,
                  "    const Solution solution = solution_by(four_directions);\n")}};
    const Input sample = statement_of(problem).sample;
    add_test(files, "data/sample/1", problem, answered("", sample));
    int number = 0;
    for (const Test& test : make_suite(problem, seed)) {
        if (test.input != sample) {
            add_test(files, fmt::format("data/secret/{:03}", ++number), problem, test);
        }
    }
    for (const Mistake& mistake : catalogue()) {
        if (const auto variant = first_quick_variant(mistake, problem)) {
            files.push_back({"submissions/wrong_answer/" + mistake.id + ".cpp",
                             wrong_solution(problem, mistake, *variant)});
        }
    }
    return files;
}

}  // namespace kit2048
