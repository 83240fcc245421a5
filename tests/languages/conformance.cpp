// What every entry of languages() must be able to do.
#include <map>

#include <fmt/ranges.h>

#include "languages/language.hpp"
#include "support/grading.hpp"
#include "support/shell.hpp"
#include "support/test.hpp"

using namespace kit2048;

namespace {

// Each program's second line is "BODY", and it prints 7.
struct Phrasebook {
    std::string program;
    std::string crash;
    std::string hoard;
    std::string open_file;
};

const std::map<std::string, Phrasebook> phrasebooks{
    {"C++",
     {"#include <cstdio>\nint main() { BODY\nstd::puts(\"7\"); }", "*(volatile int*)0 = 1;",
      "char* volatile all = new char[1L << 50];", "std::fopen(\"in.txt\", \"r\");"}},
    {"C",
     {"#include <stdio.h>\nint main() { BODY\nputs(\"7\"); }", "*(volatile int*)0 = 1;",
      "static volatile char all[100 << 20]; for (int i = 0; i < sizeof all; i++) all[i] = 1;",
      "fopen(\"in.txt\", \"r\");"}},
    {"Java",
     {"class A { public static void main(String[] a) {\nBODY\nSystem.out.println(7); } }",
      "a[1] = null;", "a = new String[1 << 30];", "new java.io.File(\"in.txt\");"}},
    {"Python",
     {"import sys; sys.stdin.read()\nBODY\nprint(7)", "[][1]", "bytes(1 << 50)", "open('in.txt')"}},
};

Source program_in(const Language& language, const std::string& body) {
    return {"mine" + language.extensions.front(),
            replace_all(phrasebooks.at(language.name).program, "BODY", body)};
}

Outcome run_in(Sandbox& sandbox, const Program& program) {
    BOOST_TEST_REQUIRE(program.compilation.succeeded(), program.compilation.err);
    return sandbox.run(program.job);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(conformance_tests)

BOOST_AUTO_TEST_CASE(a_language_is_recognised_by_name_and_by_text) {
    for (const Language* language : languages()) {
        for (const std::string& extension : language->extensions) {
            BOOST_TEST(language_of({"a" + extension, ""}) == language);
        }
        BOOST_TEST(language_of({"a", program_in(*language, "").text}) == language);
        BOOST_TEST(can_start(program_in(*language, ""), *language));
    }
}

BOOST_AUTO_TEST_CASE(its_comments_strings_and_opened_files_are_known) {
    for (const Language* language : languages()) {
        for (const auto& [open, close] : language->syntax.comments) {
            for (const std::string& quote : language->syntax.quotes) {
                const std::string text =
                    fmt::format("a {0}{1}{0} b {1} c {2}d", quote, open, close);
                const std::string code = without_comments(text, language->syntax, false);
                BOOST_TEST(fmt::format("{}", fmt::join(split(code), "")) == "abd");
            }
        }
        BOOST_TEST(std::ranges::any_of(language->file_openers, [&](const std::string& call) {
            return mentions(phrasebooks.at(language->name).open_file, call);
        }));
    }
}

BOOST_AUTO_TEST_CASE(it_builds_runs_and_reads_its_own_messages) {
    for (const Language* language : languages()) {
        BOOST_TEST_INFO_SCOPE(language->name);
        const Phrasebook& phrases = phrasebooks.at(language->name);
        const Limits limits{
            .milliseconds = language->milliseconds, .memory_mb = 64, .stack_mb = 64};
        Sandbox sandbox(best_isolation());
        const auto built = [&](const std::string& body) {
            return language->build(sandbox, {program_in(*language, body)}, limits);
        };
        BOOST_TEST(run_in(sandbox, built("")).out == "7\n");
        BOOST_TEST(name_of(verdict_of_failure(run_in(sandbox, built(phrases.hoard)), *language)) ==
                   "memory_limit");

        const Program broken = built("1 + ;");
        BOOST_TEST(language->compile_error(broken).place.value().line == 2);

        Program crashing = built(phrases.crash);
        if (language->build_sanitized != nullptr) {
            crashing = language->build_sanitized(sandbox, crashing);
        }
        const Outcome crash = run_in(sandbox, crashing);
        const Lines err = split(crash.err, "\n");
        BOOST_TEST(language->crash(err, crashing).value().place.value().line == 2);
        for (const Language* other : languages()) {
            BOOST_TEST(other->crash(err, crashing).has_value() ==
                       (other->crash == language->crash));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_message_is_placed_in_the_file_that_it_names) {
    const Program program{
        &c_language(),
        name_files({{"hw/board.h", "\n"}, {"hw/myboard.h", "\n"}, {"hw/lib/board.h", "\n"}}, ""),
        {},
        {}};
    for (const std::string name : {"board.h", "myboard.h", "lib/board.h"}) {
        const std::string line = "../student/" + name + ":1: error";
        BOOST_TEST(first_place({line}, program).value().source->name == "hw/" + name);
    }
}

BOOST_AUTO_TEST_CASE(the_deb_asks_for_its_packages) {
    const std::string packaging = read_file(checkout() / "tools/cmake/install.cmake");
    for (const Language* language : languages()) {
        for (const Tool& tool : language->tools) {
            BOOST_TEST(contains(packaging, tool.package + ","));
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
