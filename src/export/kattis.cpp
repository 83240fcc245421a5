#include "export/kattis.hpp"

#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/uuid_io.hpp>
#include <fmt/core.h>

#include "base/text.hpp"
#include "export/package_programs.hpp"
#include "generator/suite.hpp"
#include "reference/problems/statement.hpp"
#include "reference/problems/write.hpp"
#include "system/translation.hpp"

namespace kit2048 {
namespace {

// A judge takes two packages with one uuid for versions of one problem.
std::string package_uuid(const Problem& problem, Seed seed) {
    const boost::uuids::name_generator_sha1 uuid_of(boost::uuids::ns::url());
    return to_string(uuid_of(fmt::format("kit2048:{}/{}", problem.id, seed)));
}

// Twice the accepted program's time for ten moves is near the kit's own limit.
std::string problem_yaml(const Problem& problem, Seed seed, int memory_mb) {
    return fmt::format(
        "name: {}\nuuid: {}\nsource: kit2048\nlicense: permission\n"
        "rights_owner: the kit2048 authors\nvalidation: default\n"
        "validator_flags: case_sensitive\nlimits:\n  memory: {}\n  time_multiplier: 2\n",
        problem.title, package_uuid(problem, seed), memory_mb);
}

std::string statement_tex(const Problem& problem) {
    // In English, since the judges' LaTeX has no Hangul.
    const Translation spoken_before = translation_into(spoken_tongue());
    speak({});
    const Statement statement = statement_of(problem);
    speak(spoken_before);
    const std::string output = replace_all(
        replace_all(replace_all(statement.output, "#", "\\#"), " \"", " ``"), "\"", "''");
    return fmt::format(
        "\\problemname{{{}}}\n\n{}\n\n{}\n\n\\section*{{Input}}\n\n{}\n\n\\section*{{Output}}\n\n{}"
        "\n",
        problem.title, statement.rules, statement.task, statement.input, output);
}

void add_test(std::vector<PackedFile>& files, const std::string& stem, const Problem& problem,
              const Test& test) {
    files.push_back({stem + ".in", input_text(problem, test.input)});
    files.push_back({stem + ".ans", expected_output(problem, test)});
}

}  // namespace

std::vector<PackedFile> kattis_package(const Problem& problem, Seed seed, int memory_mb) {
    std::vector<PackedFile> files = package_programs(problem);
    files.push_back({"problem.yaml", problem_yaml(problem, seed, memory_mb)});
    files.push_back({"problem_statement/problem.en.tex", statement_tex(problem)});
    const Input sample = statement_of(problem).sample;
    add_test(files, "data/sample/1", problem, answered("", sample));
    int number = 0;
    for (const Test& test : make_suite(problem, seed)) {
        if (test.input != sample) {
            add_test(files, fmt::format("data/secret/{:03}", ++number), problem, test);
        }
    }
    return files;
}

}  // namespace kit2048
