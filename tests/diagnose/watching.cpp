#include "reference/problems/answer.hpp"
#include "support/grading.hpp"
#include "support/shell.hpp"
#include "support/styles.hpp"
#include "support/test.hpp"
#include "watch/watch.hpp"

using namespace kit2048;

BOOST_AUTO_TEST_SUITE(watching_tests)

BOOST_AUTO_TEST_CASE(no_correct_program_is_suspected) {
    for (const char* name :
         {"inline_move.c", "tile_walk.c", "layers.cpp", "queue_of_structs.cpp", "HalfMoves.java",
          "Sequences.java", "never_turns_back.py", "product_of_moves.py",
          "queue_without_functions.py", "whole_sequences.c", "inline_sequences.py", "pruned.c",
          "flags_and_references.cpp"}) {
        const Source source = style(name);
        Sandbox sandbox(best_isolation());
        const Watcher watcher(
            {find_problem("boj12100"), sandbox, language_of(source)->build(sandbox, {source}, {})});
        const Case item{.board = {{0, 2, 4}, {4, 2, 2}, {8, 0, 16}}, .moves = 5};
        BOOST_TEST(!watcher.find_lead({{item, right_answer(item), right_answer(item)}}), name);
        BOOST_TEST(contains(in_words(watcher.tree_of(item)), "2 4 . / 4 4 . / 8 16 ."));
    }
}

BOOST_AUTO_TEST_CASE(a_wrong_move_is_drawn_named_and_narrowed_to_its_line) {
    const Result twice = style_with("layers.cpp", "[to--][c] *= 2", "[to][c] *= 2");
    BOOST_TEST(lead_in(twice, true) == "move push_down: boards[depth + 1][to][c] *= 2;");
    BOOST_TEST(twice.mistake.value_or("") == "merges_twice");
    BOOST_TEST(twice.scene.pictures.size() == 3U);
    BOOST_TEST(
        contains(report_of(twice),
                 "its move down. No wrong board came out of push_left, push_right and push_up."));
    BOOST_TEST(lead_in(style_with("inline_move.c", "2 * tile", "4 * tile"), true) ==
               "move search: CELL(filled) = 4 * tile;");
    BOOST_TEST(contains(report_of(style_with("queue_of_structs.cpp", "line < n; line++",
                                             "line < n - (way == 1); line++")),
                        "wrong in moving right."));
}

BOOST_AUTO_TEST_CASE(the_helper_at_fault_is_told_from_those_that_are_not) {
    BOOST_TEST(lead_in(style_with("never_turns_back.py", "if tiles and", "while tiles and")) ==
               "move merge_row");
    BOOST_TEST(lead_in(style_with("never_turns_back.py", "*board[::-1]", "*board")) ==
               "move rotate");
    BOOST_TEST(lead_in(style_with("HalfMoves.java", "board[r][c] = 0;", "")) == "move merge");
}

BOOST_AUTO_TEST_CASE(a_program_that_makes_one_move_is_watched_too) {
    BOOST_TEST(lead_in(style_with("LineHelper.java", "waiting = 0;\n            } else",
                                  "waiting = 2 * tile;\n            } else", "boj12208"),
                       true) == "move mergeLine: merged[filled - 1] = 2 * tile;");
    BOOST_TEST(lead_in(style_with("move_without_functions.py", "if tiles and", "while tiles and",
                                  "kattis2048"),
                       true) == "move <module>: board[r][c] = tile");
}

BOOST_AUTO_TEST_CASE(stale_and_shared_state_is_shown_with_its_variable) {
    const Result unrestored =
        style_with("inline_move.c", "memcpy(board, backup, sizeof board);", "");
    BOOST_TEST(lead_in(unrestored) == "state search");
    BOOST_TEST(lead_in(style_with("never_turns_back.py", "search(pushed,", "search(board,")) ==
               "state search");
    BOOST_TEST(contains(report_of(unrestored), "the first board in board"));
    BOOST_TEST(
        contains(report_of(style_with("tile_walk.c", "memset(merged, 0, sizeof merged);", "")),
                 "old flags in merged"));
    BOOST_TEST(lead_in(style_with("Sequences.java", "            board = start;",
                                  "board = board == null ? start : board;")) == "state main");
}

BOOST_AUTO_TEST_CASE(a_search_is_shown_the_move_that_it_never_tried) {
    const Result three_ways = style_with("tile_walk.c", "way < 4", "way < 3");
    BOOST_TEST(lead_in(three_ways) == "search search");
    BOOST_TEST(contains(report_of(three_ways), "never made the move right"));
    BOOST_TEST(contains(report_of(style_with("inline_move.c", "depth == 5", "depth == 6")),
                        "plays 6 moves"));
    BOOST_TEST(contains(report_of(style_with("inline_move.c", "depth == 5", "depth == 3")),
                        "plays only 3 moves"));
}

BOOST_AUTO_TEST_CASE(scoring_is_shown_the_board_that_held_the_answer) {
    const Result result = style_with("inline_move.c", "c <= n; c++) {\n            if",
                                     "c < n; c++) {\n            if");
    BOOST_TEST(lead_in(result) == "scoring score");
    BOOST_TEST(contains(report_of(result), "board held the answer"));
}

BOOST_AUTO_TEST_CASE(when_the_watcher_is_blind_it_says_so_and_what_to_try) {
    const Result result =
        graded({"a.c", "int main() { int n, a; scanf(\"%d %d\", &n, &a); printf(\"%d\", a); }"},
               "boj12100");
    BOOST_TEST(result.locations.empty());
    BOOST_TEST(contains(report_of(result), "cannot tell"));
    BOOST_TEST(contains(report_of(result), "--input case.txt --watch"));
}

BOOST_AUTO_TEST_CASE(a_trace_that_was_cut_short_shows_no_missing_move) {
    const Case item{.board = rich_board(), .moves = 10};
    Sandbox sandbox(best_isolation());
    const Source source = edited(style("inline_move.c"), "depth == 5", "depth == 10");
    const Watcher watcher(
        {find_problem("boj12094"), sandbox, c_language().build(sandbox, {source}, {})});
    const Answer never_made{2 * right_answer(item).front()};
    BOOST_TEST(!watcher.find_lead({{item, never_made, Answer{2}}}));
    BOOST_TEST(contains(in_words(watcher.tree_of(item)), "cut short"));
}

RC_BOOST_PROP(any_trace_is_read_into_a_tree_of_calls, ()) {
    const auto line = rc::gen::element<std::string>(
        "call a 1 f x=1", "call a", "return", "at a 2", "grid local b[1] 1 1 2",
        "grid global g 1 1 4", "grid local b 99999 99999 2", "list local l 2 x", "number global n",
        "detail");
    std::string trace = "call a 1 main\n";
    for (const std::string& each : *rc::gen::container<std::vector<std::string>>(line)) {
        trace += each + '\n';
    }
    Recording recording;
    add_run(recording, trace, {{2}});
    RC_ASSERT(!recording.runs.front().is_complete);
    for (const Frame& frame : recording.frames) {
        if (frame.caller != nullptr) {
            RC_ASSERT(std::ranges::count(frame.caller->calls, &frame) == 1);
        }
    }
}

BOOST_FIXTURE_TEST_CASE(a_class_is_grouped_by_cause_and_the_json_has_the_places, Shell) {
    write("class/a.c", edited(style("inline_move.c"), "2 * tile", "4 * tile").text);
    write("class/b.c", edited(style("tile_walk.c"), "2 * tile", "8 * tile").text);
    run("kit2048 grade-class class --problem boj12100 --out out --no-sandbox");
    BOOST_TEST(contains(read("out/index.html"), "2 students: a move makes a wrong board"));
    BOOST_TEST(contains(run("cat out/results/b-*").out, R"("function": "walk")"));
    BOOST_TEST(contains(run("cat out/feedback/a-*").out, "CELL(filled) = 4 * tile;"));
    BOOST_TEST(run("kit2048 grade class/a.c --problem boj12100 --watch").status == 2);
}

BOOST_AUTO_TEST_SUITE_END()
