// Whole diagnoses of the less usual shapes of program and of fault.
#include "support/styles.hpp"
#include "support/test.hpp"

using namespace kit2048;

namespace {

std::string fault_of_style(const std::string& name, std::string_view from, std::string_view to,
                           const std::string& problem = "boj12100") {
    return first_fault_in(style_with(name, from, to, problem));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(rarer_faults_tests)

BOOST_AUTO_TEST_CASE(what_plays_the_sequences_is_told_from_what_lists_them) {
    BOOST_TEST(fault_of_style("whole_sequences.c", "*cell(way, line, to++) *= 2",
                              "*cell(way, line, to) *= 2") == "move play repair");
    BOOST_TEST(fault_of_style("Sequences.java", "way < 4", "way < 3") == "search choose repair");
}

BOOST_AUTO_TEST_CASE(a_board_that_is_kept_upside_down_is_seen_through_its_setter) {
    BOOST_TEST(fault_of_style("upside_down.c", "set(index_of(way, line, from), 0);", "",
                              "kattis2048") == "move move replay");
}

BOOST_AUTO_TEST_CASE(a_helper_for_one_line_is_told_from_its_caller) {
    BOOST_TEST(fault_of_style("LineHelper.java", "waiting = 0;\n            } else",
                              "waiting = 2 * tile;\n            } else",
                              "boj12208") == "move mergeLine repair");
}

BOOST_AUTO_TEST_CASE(old_flags_are_blamed_on_the_move_that_left_them) {
    BOOST_TEST(fault_of_style("flags_and_references.cpp",
                              "std::memset(merged, 0, sizeof merged);  // columns",
                              "") == "state along_columns replay");
}

BOOST_AUTO_TEST_CASE(a_script_with_no_function_gets_its_line) {
    const Result result = style_with("inline_sequences.py", "2 * board", "4 * board");
    BOOST_TEST(contains(faults_in(result), "<module>:15 repair"));
    BOOST_TEST(contains(report_of(result), "the top-level code (line 15)"));
    BOOST_TEST(!contains(report_of(result), "<module>"));
}

BOOST_AUTO_TEST_CASE(a_scan_that_stops_short_is_scoring) {
    BOOST_TEST(fault_of_style("inline_move.c", "c <= n; c++) {\n            if",
                              "c < n; c++) {\n            if") == "scoring score repair");
}

BOOST_AUTO_TEST_CASE(a_helper_for_one_tile_is_not_blamed_for_its_callers_order) {
    BOOST_TEST(fault_of_style("tile_walk.c", "way % 2 == 0 ? i", "way % 2 == 1 ? i") ==
               "move move repair");
}

BOOST_AUTO_TEST_CASE(a_branch_that_is_not_written_out_is_added) {
    BOOST_TEST(fault_of_style("unrolled_turns.c", "search(pushed(grid), played + 1); /* first */",
                              "") == "search search repair");
}

BOOST_AUTO_TEST_CASE(an_edit_that_only_sets_the_answer_is_scoring) {
    BOOST_TEST(fault_of_style("unrolled_turns.c", "best = tile;", "best = tile + 1;") ==
               "scoring search repair");
}

BOOST_AUTO_TEST_SUITE_END()
