// Replaying with a correction, and stepping through a run.
#include "support/shell.hpp"
#include "support/styles.hpp"
#include "support/test.hpp"
#include "watch/experiments/replay.hpp"

using namespace kit2048;

namespace {

Result stepped(const std::string& name) {
    GradeOptions options = usual_options();
    options.input = {"case.txt", "3\n2 2 4\n0 8 0\n4 0 2\n"};
    options.replay = true;
    return graded(sample("tests/cases/stepper/" + name), "boj12100", options);
}

// The functions that replays convict, with no search for a repair.
std::string convicted_in(const Source& source) {
    const Problem& problem = find_problem("boj12100");
    Sandbox sandbox(best_isolation());
    const Contestant contestant{problem, sandbox,
                                language_of(source)->build(sandbox, {source}, {})};
    std::vector<Observation> known;
    for (const Test& test : make_suite(problem, 1)) {
        if (test.input.front().board.size() <= 4) {
            known.push_back(contestant.attempt_quickly(test).observations.front());
        }
    }
    const auto failure = std::ranges::find_if(known, &Observation::failed);
    BOOST_TEST_REQUIRE((failure != known.end()));
    std::string names;
    for (const Conviction& each :
         replay(Watcher(contestant), trials_among(*failure, known)).convictions) {
        for (const Suspect& guilty : each.guilty) {
            names +=
                (names.empty() ? "" : ", ") + name_of(guilty.cause) + ' ' + guilty.function.name;
        }
    }
    return names;
}

std::string convicted_in(const std::string& name, std::string_view from, std::string_view to) {
    return convicted_in(edited(style(name), from, to));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(watching_tests)

BOOST_AUTO_TEST_CASE(no_correct_program_is_suspected) {
    for (const char* name :
         {"inline_move.c", "tile_walk.c", "layers.cpp", "queue_of_structs.cpp", "HalfMoves.java",
          "Sequences.java", "never_turns_back.py", "product_of_moves.py", "whole_sequences.c",
          "pruned.c", "flags_and_references.cpp"}) {
        const Source source = style(name);
        const Problem& problem = find_problem("boj12100");
        Sandbox sandbox(best_isolation());
        Recording recording;
        Watcher({problem, sandbox, language_of(source)->build(sandbox, {source}, {})})
            .record(recording, {{rich_case(problem), Look::start}});
        BOOST_TEST(recording.margin.has_value(), name);
        for (const Lineup& lineup : survey_of(recording).lineups) {
            BOOST_TEST(std::ranges::none_of(lineup, &Suspect::is_plausible), name);
        }
    }
}

BOOST_AUTO_TEST_CASE(only_the_sibling_with_the_bug_is_convicted) {
    BOOST_TEST(convicted_in("layers.cpp", "[to--][c] *= 2", "[to][c] *= 2") == "move push_down");
}

BOOST_AUTO_TEST_CASE(the_innermost_function_whose_correction_helps_is_guilty) {
    BOOST_TEST(convicted_in("never_turns_back.py", "if tiles and", "while tiles and") ==
               "move merge_row");
}

BOOST_AUTO_TEST_CASE(a_move_without_a_function_is_corrected_where_the_search_goes_on) {
    BOOST_TEST(convicted_in("inline_move.c", "2 * tile", "4 * tile") == "move search");
}

BOOST_AUTO_TEST_CASE(stale_boards_and_marks_are_state) {
    BOOST_TEST(convicted_in("inline_move.c", "memcpy(board, backup, sizeof board);", "") ==
               "state search");
    BOOST_TEST(convicted_in("tile_walk.c", "memset(merged, 0, sizeof merged);", "") ==
               "state move");
}

BOOST_AUTO_TEST_CASE(a_wrong_depth_convicts_no_move) {
    BOOST_TEST(convicted_in("inline_move.c", "depth == 5", "depth == 3") == "");
}

BOOST_AUTO_TEST_CASE(with_no_proof_there_is_no_place_and_the_report_says_what_to_try) {
    const Result result =
        graded({"a.c", "int main() { int n, a; scanf(\"%d %d\", &n, &a); printf(\"%d\", a); }"},
               "boj12100");
    BOOST_TEST(result.locations.empty());
    BOOST_TEST(contains(report_of(result), "No experiment of the kit's showed where"));
    BOOST_TEST(contains(report_of(result), "--input case.txt --watch"));
}

BOOST_AUTO_TEST_CASE(a_right_program_steps_by_whole_moves_and_has_no_marked_step) {
    for (const auto& [name, line] :
         {std::pair("Right.java", 25), {"dfs.py", 40}, {"rot.cpp", 42}}) {
        const std::vector<Sighting> steps = stepped(name).replay;
        BOOST_TEST_REQUIRE(steps.size() > 30U, name);
        for (const Sighting& step : std::span(steps).subspan(1)) {
            BOOST_TEST(!step.is_wrong, name);
            BOOST_TEST(step.line == line, name);
            BOOST_TEST(!contains(in_words(step.scene.caption), "move 6"));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_wrong_program_has_its_wrong_step_marked) {
    const std::vector<Sighting> steps = stepped("Wrong.java").replay;
    const auto wrong = std::ranges::find_if(steps, &Sighting::is_wrong);
    BOOST_TEST_REQUIRE((wrong != steps.end()));
    BOOST_TEST(
        contains(in_words(wrong->scene.caption), "Line 25, move 1: this is not the move left."));
}

BOOST_FIXTURE_TEST_CASE(a_class_is_grouped_by_cause_and_is_never_shown_a_repair, Shell) {
    write("class/a.c", edited(style("inline_move.c"), "2 * tile", "4 * tile").text);
    write("class/b.c", edited(style("tile_walk.c"), "2 * tile", "8 * tile").text);
    run("kit2048 grade-class class --problem boj12100 --out out --no-sandbox");
    BOOST_TEST(contains(read("out/index.html"), "2 students: a move makes a wrong board"));
    BOOST_TEST(contains(run("cat out/results/b-*").out, R"("function": "walk")"));
    BOOST_TEST(contains(run("cat out/results/a-*").out, R"("proof": "repair")"));
    BOOST_TEST(contains(run("cat out/feedback/a-*").out, "CELL(filled) = 4 * tile;"));
    BOOST_TEST(run("grep -r -l -F '2 * tile' out").out == "");
    BOOST_TEST(run("kit2048 grade class/a.c --problem boj12100 --watch").status == 2);
}

BOOST_AUTO_TEST_SUITE_END()
