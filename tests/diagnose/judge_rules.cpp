#include "languages/java/source.hpp"
#include "support/grading.hpp"
#include "support/test.hpp"

using namespace kit2048;

namespace {

// What follows "accepted on N tests" in the headline.
std::string objection_to(const Source& source, const std::string& problem) {
    const Result result = graded(source, problem);
    BOOST_TEST_REQUIRE(diagnosis(result) == "accepted", report_of(result));
    BOOST_TEST(result.score == 1.0);
    BOOST_TEST(contains(report_of(result), in_words(result.explanation).substr(0, 30)));
    const std::string headline = in_words(result.headline);
    return headline.substr(headline.find("tests") + 5);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(judge_rules_tests)

BOOST_AUTO_TEST_CASE(a_package_and_another_class_name_are_told_in_the_headline) {
    BOOST_TEST(objection_to(java_search(), "boj12100") ==
               ", but Baekjoon wants the class Main and takes no package");
}

BOOST_AUTO_TEST_CASE(a_program_in_the_judges_form_gets_its_properties_and_no_objection) {
    Source source = sample("reference/solutions/java/programs/Boj12100.java");
    source = edited(source, "class Boj12100", "class Main");
    source = edited(source, "class Main {",
                    "class Main { static int one = Integer.getInteger(\"BOJ\");");
    BOOST_TEST(objection_to(source, "boj12100") == "");
}

BOOST_AUTO_TEST_CASE(a_guard_passes_and_is_told_where_the_judge_does_not_set_it) {
    const Source guarded = sample("tests/cases/java/Guarded.java");
    BOOST_TEST(objection_to(guarded, "kattis2048") == ", but Kattis does not set ONLINE_JUDGE");
    BOOST_TEST(objection_to(edited(guarded, "System.setIn(new FileInputStream(\"case.txt\"));", ""),
                            "kattis2048") == "");
}

BOOST_AUTO_TEST_CASE(an_import_that_users_report_as_refused_is_a_doubt) {
    Source source = python_moves();
    source.text = "import os, sys\n" + source.text;
    BOOST_TEST(objection_to(source, "swea6109") == ", but SW Expert Academy may refuse import sys");
}

BOOST_AUTO_TEST_CASE(the_wanted_class_must_have_main_and_be_the_only_public_one) {
    const auto starts_as = [](const std::string& text, const std::string& class_name) {
        Sandbox sandbox(best_isolation());
        return can_start_as(java_language().build(sandbox, {{"a.java", text}}, {}), class_name);
    };
    const std::string main = " { public static void main(String[] a) {} } ";
    BOOST_TEST(starts_as("class Other" + main + "class Solution" + main, "Solution"));
    BOOST_TEST(starts_as("class Game" + main + "public class Main extends Game {}", "Main"));
    BOOST_TEST(starts_as("void main() {}", "Solution"));
    BOOST_TEST(!starts_as("class Main" + main + "public class Board {}", "Main"));
    BOOST_TEST(!starts_as("/* class Main */ class Game" + main, "Main"));
}

BOOST_AUTO_TEST_SUITE_END()
