#include <algorithm>

#include "support/grading.hpp"
#include "support/shell.hpp"
#include "support/test.hpp"
#include "tutor/hints.hpp"
#include "tutor/progress.hpp"
#include "tutor/settings.hpp"

using namespace kit2048;

namespace {

// Nothing is built: a pass is written into the progress.
struct Desk : Shell {
    Workspace workspace{folder / "workspace", {.isolation = Isolation::bubblewrap}};

    Desk() { set_up(workspace); }

    void pass(const CourseStep& step) const {
        const std::string text = solution_of(step, *workspace.track);
        update_progress(workspace, step, [&](StepProgress& step_progress) {
            step_progress.passed = fingerprint(text);
        });
        write_file(workspace.file_of(step), text);
    }

    std::string current() const {
        const CourseStep* const step = current_step(workspace);
        return step != nullptr ? step->name : "the end";
    }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(steps_tests, Desk)

BOOST_AUTO_TEST_CASE(a_program_that_was_passed_by_waits_until_the_chapters_are_done) {
    pass(find_step("1"));
    pass(find_step("2"));
    BOOST_TEST(current() == "super2048");
    pass(find_step("3"));
    BOOST_TEST(current() == "rotate_and_push");
    BOOST_TEST(!skip_step(workspace, find_step("4")));
    std::ranges::for_each(course().exercises, [&](const CourseStep& step) { pass(step); });
    for (const CourseStep& program : course().programs) {
        BOOST_TEST(current() == program.name);
        BOOST_TEST(skip_step(workspace, program));
    }
    BOOST_TEST(current() == "the end");
    BOOST_TEST(contains(run("kit2048 learn").out, "kit2048 learn super2048\n"));
}

BOOST_AUTO_TEST_CASE(a_chapter_without_an_exercise_is_read_with_its_first_program) {
    for (const CourseStep* step : steps()) {
        if (step->number < 9) {
            pass(*step);
        }
    }
    BOOST_TEST(current() == "rectangle");
    const Ran learnt = run("kit2048 learn --once");
    BOOST_TEST((learnt.status == 0 && contains(learnt.out, "chapter 9: kit2048 read 9\n")));
    const auto parts_of = [&](const std::string& name) {
        const std::string text = run("kit2048 read " + name).out;
        return std::string(contains(text, "Which laws survive?") ? "chapter " : "") +
               (contains(text, "Sample input") ? "statement" : "");
    };
    BOOST_TEST(parts_of("") == "chapter statement");
    BOOST_TEST(parts_of("9") == "chapter ");
    BOOST_TEST(parts_of("rectangle") == "statement");
    BOOST_TEST(!find_step("rocks").opens_chapter);
    BOOST_TEST(!step_for(find_problem("rectangle")).opens_chapter);
}

BOOST_AUTO_TEST_CASE(the_list_has_every_chapter_and_each_judges_name_and_number) {
    const std::string list = run("kit2048 list").out;
    for (const char* part : {"9  When the rules change\n", "(Baekjoon 12100)",
                             "(SW Expert Academy 6109)", "(Codetree)"}) {
        BOOST_TEST(contains(list, part));
    }
}

BOOST_AUTO_TEST_CASE(tracks_share_a_workspace_but_not_their_progress) {
    pass(find_step("1"));
    BOOST_TEST(contains(run("kit2048 learn --track java").out, "Your task: Write mergeLine"));
    const std::string list = run("kit2048 list").out;
    BOOST_TEST((contains(list, " Boj12094.java\n") && contains(list, "workspace/java\n")));
    BOOST_TEST(contains(run("kit2048 list --track cpp").out, "done     1"));
}

BOOST_AUTO_TEST_CASE(the_stored_choices_and_progress_open_whole) {
    write("workspace/.kit2048/settings.json", sample("tests/stored/settings-1.json").text);
    write("workspace/.kit2048/progress.json", sample("tests/stored/progress-2.json").text);
    BOOST_TEST(remembered_track(workspace).id == "python");
    Progress progress = load_progress(workspace);
    BOOST_TEST(progress["super2048"].skipped);
    BOOST_TEST(progress["merge_line"].hinted_bug == "merges_twice");
}

BOOST_AUTO_TEST_CASE(a_compile_error_and_a_new_bug_cost_no_hint) {
    const CourseStep& step = find_step("boj12100");
    const Result broken{{Verdict::compile_error}, {.explanation = std::string("Add std::.")}};
    const Result greedy{{Verdict::wrong_answer}, {.mistake = "greedy"}};
    const Result deep{{Verdict::wrong_answer}, {.mistake = "too_many_moves"}};
    BOOST_TEST(in_words(next_hint(workspace, step, broken).text) == "Add std::.");
    BOOST_TEST(contains(in_words(next_hint(workspace, step, {{Verdict::runtime_error}, {}}).text),
                        "in range"));
    BOOST_TEST(next_hint(workspace, step, greedy).number == 1);
    BOOST_TEST(next_hint(workspace, step, greedy).number == 2);
    BOOST_TEST(contains(in_words(next_hint(workspace, step, deep).text), "search of no moves"));
    BOOST_TEST(next_hint(workspace, step, deep).number == 3);
    BOOST_TEST(next_hint(workspace, step, deep).text.empty());
    const std::vector<Hint> given = hints_so_far(workspace, step);
    BOOST_REQUIRE(given.size() == 4U);
    BOOST_TEST(contains(in_words(given[2].text), "search of no moves"));
}

BOOST_AUTO_TEST_CASE(a_programs_hint_speaks_to_its_located_bug) {
    const std::string right = solution_of(find_step("super2048"), python_track());
    write("workspace/python/super2048.py", replace_all(right, " and not top_is_merged", ""));
    BOOST_TEST(contains(run("kit2048 hint super2048 --track python").out, "super2048.py, line"));
}

BOOST_AUTO_TEST_CASE(a_save_that_is_too_large_and_a_windows_path_get_a_word) {
    write("workspace/merge_line.cpp", std::string(largest_source_bytes + 1, ' '));
    BOOST_TEST(contains(run("kit2048 learn").out, "too large to check"));
    BOOST_TEST(contains(run("kit2048 learn 'C:\\me\\a.cpp'").err, "/mnt/c/me/a.cpp"));
    BOOST_TEST(run("kit2048 list --workspace C:\\me").status == 2);
}

BOOST_AUTO_TEST_CASE(a_file_of_ones_own_is_checked_without_a_workspace) {
    write("own/mine.py", "print(0)\n");
    const Ran ran = run("cd own && kit2048 learn mine.py --problem kattis2048");
    BOOST_TEST((ran.status == 1 && contains(ran.out, "✗ mine.py")));
    BOOST_TEST(contains(run("cd own && kit2048 learn mine.py").err, "Add --problem"));
    BOOST_TEST(!has("own/workspace"));
}

BOOST_AUTO_TEST_SUITE_END()
