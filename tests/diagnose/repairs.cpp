// A tested repair gives the line, and --spoil gives the change.
#include <fmt/ranges.h>

#include "diagnose/repair/diff.hpp"
#include "report/json.hpp"
#include "support/shell.hpp"
#include "support/styles.hpp"
#include "support/test.hpp"

using namespace kit2048;

BOOST_FIXTURE_TEST_SUITE(repairs_tests, Shell)

RC_BOOST_FIXTURE_PROP(patch_makes_the_new_text_of_the_old, Shell, ()) {
    const auto lines = rc::gen::container<std::vector<std::string>>(
        rc::gen::element<std::string>("a\n", "b\n", "\n", "  c;\n"));
    const auto text = [&] {
        return "top\n" + fmt::format("{}", fmt::join(*rc::gen::resize(6, lines), "")) +
               *rc::gen::element<std::string>("", "end");
    };
    const Source old{"my file.c", text()};
    const std::string fresh = text();
    write(old.name, old.text);
    write("change.diff", unified_diff(old, fresh));
    run("patch -i change.diff");
    RC_ASSERT(read(old.name) == fresh);
}

BOOST_AUTO_TEST_CASE(the_change_is_shown_only_on_request_and_mends_a_file_from_windows) {
    write("a.c", replace_all(edited(style("inline_move.c"), "depth == 5", "depth == 6").text, "\n",
                             "\r\n"));
    const std::string grade = "kit2048 grade a.c --problem boj12100";
    const Json hidden = Json::parse(run(grade + " --format json").out);
    BOOST_TEST(hidden["repair"].is_null());
    BOOST_TEST(hidden["cause"] == "search");
    BOOST_TEST(hidden["locations"][0]["proof"] == "repair");
    BOOST_TEST(hidden["faults"][0]["locations"] == hidden["locations"]);
    BOOST_TEST(!contains(hidden.dump(), "depth == 5"));

    const std::string report = run(grade + " --spoil | tee report.txt").out;
    BOOST_TEST(contains(report, "A small change at this line is enough"));
    BOOST_TEST(lines_of(report).size() <= 36U);
    BOOST_TEST(run("patch --binary -i report.txt").status == 0);
    BOOST_TEST(run(grade).status == 0);
}

BOOST_AUTO_TEST_CASE(two_bugs_are_both_named) {
    const Result result = graded(
        edited(edited(style("inline_move.c"), "2 * tile", "4 * tile"),
               "int r = 1; r <= n; r++) {\n        for (int c = 1; c <= n; c++) {\n            if",
               "int r = 2; r <= n; r++) {\n        for (int c = 1; c <= n; c++) {\n            if"),
        "boj12100");
    BOOST_TEST(in_words(result.headline) == "has 2 bugs");
    BOOST_TEST(contains(result.spoiler, "2 * tile"));
    BOOST_TEST(contains(result.spoiler, "int r = 1"));
}

BOOST_AUTO_TEST_CASE(the_report_does_not_depend_on_the_number_of_jobs) {
    const Source source = edited(style("tile_walk.c"), "way < 4", "way < 3");
    GradeOptions options = usual_options();
    options.jobs = 1;
    const Result alone = graded(source, "boj12100", options);
    options.jobs = 3;
    BOOST_TEST(first_fault_in(alone) == "search search repair");
    BOOST_TEST(report_of(graded(source, "boj12100", options)) == report_of(alone));
}

BOOST_AUTO_TEST_CASE(an_exercise_that_compares_boxed_integers_gets_that_line) {
    const Result result = graded_exercise(sample("tests/cases/exercises/MergeLine.java"));
    BOOST_TEST_REQUIRE(!result.locations.empty(), report_of(result));
    BOOST_TEST(contains(result.locations.front().code, "tiles.get(i) == tiles.get(i + 1)"));
    BOOST_TEST(contains(result.spoiler, "tiles.get(i).equals(tiles.get(i + 1))"));
}

BOOST_AUTO_TEST_SUITE_END()
