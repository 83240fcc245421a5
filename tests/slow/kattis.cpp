#include <algorithm>
#include <sstream>

#include "base/names.hpp"
#include "generator/suite.hpp"
#include "reference/mistakes/catalogue.hpp"
#include "reference/problems/answer.hpp"
#include "reference/problems/sample.hpp"
#include "reference/problems/validate.hpp"
#include "reference/problems/write.hpp"
#include "support/shell.hpp"
#include "support/test.hpp"

using namespace kit2048;

namespace {

struct Package : Shell {
    void export_kattis(const std::string& id) const {
        BOOST_TEST_REQUIRE(
            run("kit2048 export kattis --seed 1 --problem " + id + " --out " + id).status == 0);
    }

    void build(const fs::path& source, const std::string& flags = "") const {
        const Ran ran =
            run("g++ -std=c++17 -pedantic-errors -o program " + flags + " " + source.string());
        BOOST_TEST_REQUIRE(ran.status == 0, ran.err);
    }

    // Runs the command on each text, as its standard input.
    std::string printed_for(const std::vector<std::string>& texts,
                            const std::string& command) const {
        for (std::size_t i = 0; i < texts.size(); ++i) {
            write("input" + std::to_string(i), texts[i]);
        }
        return run("for ((i = 0; i < " + std::to_string(texts.size()) + "; ++i)); do { " + command +
                   "; } <input$i; done")
            .out;
    }
};

// The sample, cut short or changed at each byte, and inputs at the limits and just beyond them.
std::vector<std::string> doubtful_inputs(const Problem& problem) {
    const std::string sample = input_text(problem, sample_of(problem));
    std::vector<std::string> texts{sample + "\n", sample + "junk"};
    const std::vector<std::string> strays{" ", "\n", "\r", "0", "1", "-", "+", "x", "\xFF"};
    for (std::size_t i = 0; i < sample.size(); ++i) {
        texts.push_back(sample.substr(0, i));
        texts.push_back(std::string(sample).insert(i, strays[i % strays.size()]));
        texts.push_back(std::string(sample).replace(i, 1, strays[(i + 4) % strays.size()]));
    }
    for (const int size : {1, problem.rows.max, problem.rows.max + 1}) {
        for (const int tile : {0, 1, 6, largest_input_tile, 2 * largest_input_tile}) {
            Board board(size);
            board.at(0, 0) = tile;
            texts.push_back(input_text(problem, {{board}}));
        }
    }
    for (const int cases : {0, problem.most_cases(), problem.most_cases() + 1}) {
        texts.push_back(input_text(problem, Input(cases, sample_of(problem).front())));
    }
    return texts;
}

std::string printed_by(const Solution& solution, const Problem& problem,
                       const std::vector<Input>& inputs) {
    std::string text;
    for (const Input& input : inputs) {
        std::vector<Answer> answers(input.size());
        std::ranges::transform(input, answers.begin(), solution);
        text += output_text(problem, input, answers);
    }
    return text;
}

void check_wrong_programs(const Package& package, const Problem& problem, std::size_t count) {
    std::vector<Input> inputs;
    std::vector<std::string> texts;
    for (const Test& test : make_suite(problem, 1)) {
        if (!problem.search || test.input.front().board.size() <= 8) {
            inputs.push_back(test.input);
            texts.push_back(input_text(problem, test.input));
        }
    }
    const std::string right =
        printed_by(std::bind_front(answer_by_rules, problem), problem, inputs);
    const fs::path folder = fs::path(problem.id) / "submissions/wrong_answer";
    const auto sources = entries_of(package.folder / folder);
    BOOST_TEST(sources.size() == count);
    for (const fs::path& source : sources) {
        package.build(folder / source.filename());
        const std::string printed = package.printed_for(texts, "./program");
        const auto prints_the_same = [&](const Variant& variant) {
            return printed ==
                   printed_by(
                       [&](const Case& item) { return wrong_answer(variant, item, problem); },
                       problem, inputs);
        };
        const auto variants = variants_for(
            find_named(catalogue(problem.game()), &Mistake::id, "mistake", source.stem().string()),
            problem);
        BOOST_TEST((printed != right), source << " is accepted");
        BOOST_TEST(std::ranges::any_of(variants, prints_the_same), source << " is another mistake");
    }
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(kattis_tests, Package)

BOOST_AUTO_TEST_CASE(the_accepted_program_gives_every_answer) {
    for (const Problem& problem : problems()) {
        export_kattis(problem.id);
        build(problem.id + "/submissions/accepted/textbook.cpp", problem.search ? "-O2" : "");
        const Ran ran = run("for input in " + problem.id + R"(/data/*/*.in; do
            ./program <$input | cmp - ${input%.in}.ans && echo right; done 2>&1 | sort -u)");
        BOOST_TEST(ran.out == "right\n");
    }
}

BOOST_AUTO_TEST_CASE(the_validator_agrees_with_the_kit) {
    for (const std::string id : {"boj12100", "boj12208", "kattis2048", "rocks", "fibonacci"}) {
        const Problem& problem = find_problem(id);
        export_kattis(id);
        build(id + "/input_validators/validate.cpp");
        const std::string good =
            "for input in " + id + "/data/*/*.in; do ./program <$input; echo $?; done";
        BOOST_TEST(run(good + " | sort -u").out == "42\n");

        const std::vector<std::string> texts = doubtful_inputs(problem);
        std::string verdicts;
        for (const std::string& text : texts) {
            std::istringstream in(text);
            verdicts += violation_in(problem, in) ? "43 " : "42 ";
        }
        BOOST_TEST(printed_for(texts, "./program; printf '%s ' $?") == verdicts);
    }
}

BOOST_AUTO_TEST_CASE(each_wrong_program_makes_its_mistake_and_is_rejected) {
    export_kattis("boj12100");
    check_wrong_programs(*this, find_problem("boj12100"), 10);
    export_kattis("boj12208");
    check_wrong_programs(*this, find_problem("boj12208"), 7);
    export_kattis("rocks");
    check_wrong_programs(*this, find_problem("rocks"), 10);
    export_kattis("fibonacci");
    check_wrong_programs(*this, find_problem("fibonacci"), 8);
}

BOOST_AUTO_TEST_SUITE_END()
