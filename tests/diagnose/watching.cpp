#include "diagnose/watch/watch.hpp"
#include "reference/problems/answer.hpp"
#include "support/grading.hpp"
#include "support/shell.hpp"
#include "support/test.hpp"

using namespace kit2048;

namespace {

Source style(const std::string& name) {
    return sample("tests/programs/styles/" + name);
}

// "cause function", and if asked for the located line too.
std::string lead_in(const Result& result, bool with_code = false) {
    if (result.locations.empty()) {
        return report_of(result);
    }
    const Location& first = result.locations.front();
    return name_of(result.cause.value()) + " " + first.function +
           (with_code ? ": " + first.code : "");
}

Result style_with(const std::string& name, std::string_view from, std::string_view to,
                  const std::string& problem = "boj12100") {
    return graded(edited(style(name), from, to), problem);
}

}  // namespace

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

BOOST_AUTO_TEST_CASE(a_second_merge_is_not_taken_for_a_move_from_the_last_branch) {
    const Result result = style_with("inline_move.c", "waiting = 0;\n                } else",
                                     "waiting = way == 1 ? 2 * tile : 0; } else");
    BOOST_TEST(lead_in(result) == "move search");
    BOOST_TEST(result.mistake.value_or("") == "merges_twice");
}

BOOST_AUTO_TEST_CASE(the_helper_at_fault_is_told_from_those_that_are_not) {
    BOOST_TEST(lead_in(style_with("never_turns_back.py", "if tiles and", "while tiles and")) ==
               "move merge_row");
    BOOST_TEST(lead_in(style_with("never_turns_back.py", "*board[::-1]", "*board")) ==
               "move rotate");
    BOOST_TEST(lead_in(style_with("HalfMoves.java", "board[r][c] = 0;", "")) == "move merge");
}

BOOST_AUTO_TEST_CASE(a_helper_for_one_tile_is_not_blamed_for_its_callers_order) {
    BOOST_TEST(lead_in(style_with("tile_walk.c", "way % 2 == 0 ? i", "way % 2 == 1 ? i")) ==
               "move move");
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

BOOST_AUTO_TEST_CASE(a_program_that_makes_one_move_is_watched_too) {
    BOOST_TEST(lead_in(style_with("LineHelper.java", "waiting = 0;\n            } else",
                                  "waiting = 2 * tile;\n            } else", "boj12208"),
                       true) == "move mergeLine: merged[filled - 1] = 2 * tile;");
    BOOST_TEST(lead_in(style_with("move_without_functions.py", "if tiles and", "while tiles and",
                                  "kattis2048"),
                       true) == "move <module>: board[r][c] = tile");
}

BOOST_AUTO_TEST_CASE(a_correct_push_is_not_blamed_for_the_turns_around_it) {
    const Source source = edited(
        sample("reference/solutions/java/programs/Super2048Refactored.java"), "return afterTurns(",
        "turns = 0; return turns == 0 ? pushDown(board) : afterTurns(");
    BOOST_TEST(lead_in(graded(source, "boj12208")) == "move rotateAndPush");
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
