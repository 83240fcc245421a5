#include "generator/generate.hpp"

#include <atomic>
#include <cmath>
#include <random>

#include <fmt/core.h>

#include "base/input_error.hpp"
#include "base/names.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/commands.hpp"
#include "cli/print.hpp"
#include "cli/progress_bar.hpp"
#include "cli/shared_options.hpp"
#include "cli/signals.hpp"
#include "generator/suite.hpp"
#include "reference/problems/words.hpp"
#include "reference/problems/write.hpp"
#include "report/cases_json.hpp"
#include "system/parallel.hpp"

namespace kit2048 {
namespace {

Range sizes_in(const std::string& word) {
    const std::size_t dots = word.find("..");
    const auto min = to_int(word.substr(0, dots));
    const auto max = dots == std::string::npos ? min : to_int(word.substr(dots + 2));
    if (!min || !max) {
        throw InputError(
            say("--size must be a number such as 4 or a range such as 3..6, not {word}",
                {{"word", in_quotes(word)}}));
    }
    return {*min, *max};
}

// A percentage, or the same as a share such as 0.5.
int percent_in(const std::string& word) {
    char* end = nullptr;
    const double percent =
        std::strtod(word.c_str(), &end) * (word.find('.') != std::string::npos ? 100 : 1);
    if (*end != '\0' || std::isnan(percent) || percent < 0 || percent > 100) {
        throw InputError(
            say("--density must be a percentage such as 50, or a share such as 0.5, not {word}",
                {{"word", in_quotes(word)}}));
    }
    return static_cast<int>(std::lround(percent));
}

Wishes wishes_in(const Arguments& arguments) {
    const auto size = arguments.text("size");
    const auto density = arguments.text("density");
    return {size ? std::optional(sizes_in(*size)) : std::nullopt, arguments.text("family"),
            arguments.number("cases", 1, 1000),
            density ? std::optional(percent_in(*density)) : std::nullopt,
            arguments.number("max-tile", 1, largest_readable_tile)};
}

void check_combination(const Arguments& arguments) {
    const int amounts = (arguments.has("count") ? 1 : 0) + (arguments.has("suite") ? 1 : 0);
    if (const std::string format = arguments.text("format").value_or("text");
        format != "text" && format != "json") {
        throw_unknown(phrase("format"), format, {"text", "json"});
    }
    if (arguments.text("format") == "json") {
        if (amounts > 1 || arguments.has("out")) {
            throw InputError(
                say("--format json prints its cases, so it takes no --out, and at most one of "
                    "--count K and --suite"));
        }
    } else if (amounts != (arguments.has("out") ? 1 : 0)) {
        throw InputError(say("--out DIR goes with one of --count K and --suite"));
    }
    for (const std::string name : {"size", "family", "cases", "density", "max-tile"}) {
        if (arguments.has("suite") && arguments.has(name)) {
            throw InputError(
                say("--{option} does not go with --suite, which needs every size and family. Use "
                    "--count.",
                    {{"option", name}}));
        }
    }
}

Seed announced_seed() {
    const Seed seed = std::random_device()();
    print_line(say("seed: {seed}", {{"seed", seed}}), stderr);
    return seed;
}

void write_tests(const Arguments& arguments, const Problem& problem, int count,
                 const std::function<Test(int)>& test_at) {
    const fs::path folder = arguments.required("out");
    const auto path_of = [&](int index, const char* extension) {
        return folder / fmt::format("{:03}.{}", index + 1, extension);
    };
    for (int index = 0; index < count; ++index) {
        refuse_to_overwrite(arguments, path_of(index, "in"));
        refuse_to_overwrite(arguments, path_of(index, "ans"));
    }
    if (problem.solution) {
        test_at(0);  // Its sandbox must not belong to a worker.
    }
    ProgressBar bar;
    std::atomic<int> written = 0;
    in_parallel(count, usable_cores(), [&](int index, int /*worker*/) {
        on_interrupt().check();
        const Test test = test_at(index);
        write_file(path_of(index, "in"), input_text(problem, test.input));
        write_file(path_of(index, "ans"), expected_output(problem, test));
        bar.show(++written, count);
    });
}

ExitStatus generate(const Arguments& arguments) {
    const Problem& problem = chosen_problem(arguments);
    const Wishes wishes = wishes_in(arguments);
    const auto count =
        arguments.number("count", 1, arguments.text("format") == "json" ? 100'000 : 10'000'000);
    check_combination(arguments);
    const Seed seed = arguments.has("seed") ? *arguments.seed() : announced_seed();
    const auto random_test = [&](int index) {
        return answered(problem, "", generate_input(problem, wishes, seed, index));
    };
    if (arguments.text("format") == "json") {
        std::vector<Test> tests =
            arguments.has("suite") ? make_suite(problem, seed) : std::vector<Test>();
        for (int index = 0; index < count.value_or(1) && !arguments.has("suite"); ++index) {
            on_interrupt().check();
            tests.push_back(random_test(index));
        }
        fmt::print("{}\n", cases_json(problem, seed, tests).dump());
    } else if (arguments.has("suite")) {
        const std::vector<Test> suite = make_suite(problem, seed);
        write_tests(arguments, problem, static_cast<int>(suite.size()),
                    [&](int index) { return suite[index]; });
    } else if (count) {
        write_tests(arguments, problem, *count, random_test);
    } else {
        fmt::print("{}", input_text(problem, generate_input(problem, wishes, seed, 0)));
    }
    return done;
}

Sentence family_list() {
    std::vector<Sentence> lines{say("Families:")};
    for (const Family& family : families()) {
        lines.push_back(joined({"  " + padded(family.name, 18), say(family.description)}));
    }
    return joined(lines, "\n");
}

}  // namespace

Command generate_command() {
    return {
        .name = "generate",
        .summary = say("Make random inputs: one on stdout, or many with their answers."),
        .usage = say("--problem ID [--out DIR (--count K | --suite)] [options]"),
        .options = {problem_option(),
                    {"seed", "S",
                     say("the same seed gives the same bytes; unless given, one is picked and "
                         "printed on stderr")},
                    {"size", "N|MIN..MAX", say("of both sides of the boards")},
                    {"family", "NAME", say("the kind of board; a mix unless given")},
                    {"cases", "T", say("boards in one input, where the problem has several")},
                    {"density", "PERCENT", say("how many of a uniform board's cells hold a tile")},
                    {"max-tile", "TILE", say("the largest tile of a uniform board")},
                    {"out", "DIR", say("write 001.in, 001.ans and so on there")},
                    {"count", "K", say("how many inputs to write")},
                    {"suite", "", say("write the inputs that the grader uses")},
                    {"format", "FORMAT",
                     say("text, or json to print the cases with their answers")},
                    {"force", "", say("replace files that are there")},
                    no_sandbox_option()},
        .example = "--problem boj12100 --seed 7 --suite --out cases",
        .notes = family_list(),
        .run = generate};
}

}  // namespace kit2048
