// The watcher on the less usual shapes of program and of fault.
#include "support/styles.hpp"
#include "support/test.hpp"

using namespace kit2048;

BOOST_AUTO_TEST_SUITE(rarer_faults_tests)

BOOST_AUTO_TEST_CASE(a_second_merge_is_not_taken_for_a_move_from_the_last_branch) {
    const Result result = style_with("inline_move.c", "waiting = 0;\n                } else",
                                     "waiting = way == 1 ? 2 * tile : 0; } else");
    BOOST_TEST(lead_in(result) == "move search");
    BOOST_TEST(result.mistake.value_or("") == "merges_twice");
}

BOOST_AUTO_TEST_CASE(a_call_that_plays_a_whole_sequence_is_watched_line_by_line) {
    BOOST_TEST(lead_in(style_with("whole_sequences.c", "*cell(way, line, to++) *= 2",
                                  "*cell(way, line, to) *= 2")) == "move play");
    BOOST_TEST(lead_in(style_with("whole_sequences.c", "memcpy(board",
                                  "if (!best) memcpy(board")) == "state choose");
    BOOST_TEST(lead_in(style_with("whole_sequences.c", "i < n * n; i++) {\n            best",
                                  "i < n * n - n; i++) {\n            best")) == "scoring choose");
    BOOST_TEST(lead_in(style_with("whole_sequences.c", "way = 0", "way = count == 0")) ==
               "search choose");
}

BOOST_AUTO_TEST_CASE(what_plays_the_sequences_is_told_from_what_lists_them) {
    BOOST_TEST(lead_in(style_with("Sequences.java", "way : ways",
                                  "way : java.util.Arrays.copyOf(ways, 4)")) == "search main");
    BOOST_TEST(lead_in(style_with("Sequences.java", "way < 4", "way < 3")) == "search choose");
}

BOOST_AUTO_TEST_CASE(a_board_that_is_kept_upside_down_is_seen_through_its_setter) {
    BOOST_TEST(lead_in(style_with("upside_down.c", "set(index_of(way, line, from), 0);", "",
                                  "kattis2048")) == "move move");
}

BOOST_AUTO_TEST_CASE(a_correct_push_is_not_blamed_for_the_turns_around_it) {
    const Source source = edited(
        sample("reference/solutions/java/programs/Super2048Refactored.java"), "return afterTurns(",
        "turns = 0; return turns == 0 ? pushDown(board) : afterTurns(");
    BOOST_TEST(lead_in(graded(source, "boj12208")) == "move rotateAndPush");
}

BOOST_AUTO_TEST_CASE(a_board_that_is_not_cleared_or_only_partly_put_back_is_state) {
    const Result uncleared = style_with("pruned.c", "n; i++) { /* The empty", "count; i++) { /*");
    BOOST_TEST(lead_in(uncleared) == "state move");
    BOOST_TEST(contains(report_of(uncleared), "leaves tiles of an earlier board in layers"));
    const Result partly = style_with("Sequences.java", "            board = start;",
                                     "if (board == null) board = start; else board[0] = start[0];");
    BOOST_TEST(lead_in(partly) == "state main");
    BOOST_TEST(contains(report_of(partly), "only a part of the given board"));
}

BOOST_AUTO_TEST_CASE(old_flags_are_blamed_on_the_move_that_left_them) {
    BOOST_TEST(lead_in(style_with("flags_and_references.cpp",
                                  "std::memset(merged, 0, sizeof merged);  // columns", "")) ==
               "state along_columns");
}

BOOST_AUTO_TEST_CASE(sequences_that_are_played_with_no_function_are_watched_line_by_line) {
    const Result tripled = style_with("inline_sequences.py", "2 * board", "4 * board");
    BOOST_TEST(lead_in(tripled) == "move <module>");
    BOOST_TEST(contains(report_of(tripled), "the top-level code (line 15)"));
    BOOST_TEST(!contains(report_of(tripled), "<module>"));
    BOOST_TEST(
        contains(report_of(style_with("inline_sequences.py", "[row[:] for row in start]", "start")),
                 "After 5 moves, start was not set back"));
}

BOOST_AUTO_TEST_CASE(a_scorer_is_blamed_only_for_boards_that_it_was_shown) {
    const Result partial = style_with("flags_and_references.cpp", "n * n; cell++) {\n        best",
                                      "n * n - n; cell++) {\n        best");
    BOOST_TEST(lead_in(partial) == "scoring score");
    BOOST_TEST(contains(in_words(partial.headline), " or search (line "));
}

BOOST_AUTO_TEST_CASE(a_score_is_seen_to_fall_short_or_to_be_overwritten) {
    const Result falls_short = style_with("pruned.c", "cell = 0", "cell = n");
    BOOST_TEST(lead_in(falls_short) == "scoring largest");
    BOOST_TEST(contains(report_of(falls_short), "for this board, whose largest tile is"));
    const Result overwritten =
        style_with("whole_sequences.c", "for (int i = 0; i < n * n; i++) {\n            best",
                   "best = 0; for (int i = 0; i < n * n; i++) { best");
    BOOST_TEST(contains(report_of(overwritten), "in choose: overwrites best"));
}

BOOST_AUTO_TEST_CASE(a_helper_for_one_tile_is_not_blamed_for_its_callers_order) {
    BOOST_TEST(lead_in(style_with("tile_walk.c", "way % 2 == 0 ? i", "way % 2 == 1 ? i")) ==
               "move move");
}

BOOST_AUTO_TEST_SUITE_END()
