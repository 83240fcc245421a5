#include "classroom/csv.hpp"
#include "classroom/download/labels.hpp"
#include "grading/assignment.hpp"
#include "support/classes.hpp"
#include "support/grading.hpp"
#include "support/shell.hpp"
#include "support/test.hpp"
#include "system/archive.hpp"

using namespace kit2048;

namespace {

// Each file holds its own path. The result is "name: text, text" for each student.
std::vector<std::string> who_sent_what(const std::vector<std::string>& paths) {
    const Shell shell;
    std::vector<PackedFile> files(paths.size());
    std::ranges::transform(paths, files.begin(),
                           [](const std::string& path) { return PackedFile{path, path}; });
    shell.write("class.zip", zip_of(files));
    std::vector<std::string> rows;
    for (const Student& student :
         find_students(entries_under(shell.folder / "class.zip")).students) {
        rows.push_back(student.name + ":");
        for (const Source& source : read_submission(student.entries).sources) {
            rows.back() += " " + source.text;
        }
    }
    return rows;
}

void check_rows(const std::vector<std::string>& found, const std::vector<std::string>& expected) {
    BOOST_TEST(found == expected, boost::test_tools::per_element());
}

Submission from_zip(const std::vector<PackedFile>& files) {
    return read_submission(entries_in_archive(zip_of(files), 10'000, SIZE_MAX));
}

std::string layout_and_rows(const std::vector<std::string>& paths, const std::string& layout = "") {
    const Class found = find_students(download_of(paths), layout);
    return std::string(found.layout->id) + "\n" + rows_of(found);
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(layouts_tests, Shell)

BOOST_AUTO_TEST_CASE(plain_is_a_file_or_a_folder_each_and_may_be_wrapped) {
    check_rows(
        who_sent_what({"hw/a.cpp", "hw/b/src/x.py", "hw/c/notes.pdf", "__MACOSX/hw/._a.cpp"}),
        {"a: hw/a.cpp", "b: hw/b/src/x.py", "c:"});
}

BOOST_AUTO_TEST_CASE(canvas_takes_the_latest_attempt_and_keeps_namesakes_apart) {
    check_rows(who_sent_what({"가_나_101_99_move.cpp", "가_나_LATE_101_100_move-1.cpp",
                              "가_나_102_7_move.cpp"}),
               {"가_나: 가_나_LATE_101_100_move-1.cpp", "가_나: 가_나_102_7_move.cpp"});
    BOOST_TEST((canvas_label("team_1_LATE_4021_88310_my_2_move.cpp") ==
                Label{"team_1", "4021", "my_2_move.cpp", "88310", true}));
}

BOOST_AUTO_TEST_CASE(moodle_has_three_spellings) {
    check_rows(who_sent_what({"A B_1_assignsubmission_file/m.c", "A B_2_assignsubmission_file_/m.c",
                              "C_3_assignsubmission_file_m.c"}),
               {"A B: A B_1_assignsubmission_file/m.c", "A B: A B_2_assignsubmission_file_/m.c",
                "C: C_3_assignsubmission_file_m.c"});
}

BOOST_AUTO_TEST_CASE(cp949_names_in_a_zip_are_read) {
    write("class.zip", replace_all(zip_of({{"XXXX.c", ""}}), "XXXX", "\xC7\xD1\xB1\xDB"));
    BOOST_TEST(find_students(entries_under(folder / "class.zip")).students.at(0).name == "한글");
}

BOOST_AUTO_TEST_CASE(zips_in_zips_are_opened_up_to_the_limit) {
    std::vector<PackedFile> files{{"a.c", "text"}};
    for (int depth = 1; depth <= deepest_archive; ++depth) {
        files = {{"inner.zip", zip_of(files)}};
    }
    BOOST_TEST(from_zip(files).sources.at(0).text == "text");
    BOOST_TEST(contains(in_words(from_zip({{"more.zip", zip_of(files)}}).refusals.at(0)),
                        "nested more than"));
}

BOOST_AUTO_TEST_CASE(what_is_unsafe_or_too_large_is_refused_with_its_cause) {
    const auto refusal = [](const std::vector<PackedFile>& files) {
        return in_words(from_zip({{"a.zip", zip_of(files)}}).refusals.at(0));
    };
    BOOST_TEST(contains(refusal({{"../../a.c", ""}}), "outside its folder"));
    BOOST_TEST(contains(refusal({{"/a.c", ""}}), "outside its folder"));
    BOOST_TEST(contains(refusal({{"a.c", std::string(2 << 20, ' ')}}), "larger than 1 MB"));
    BOOST_TEST(contains(refusal({{"a.bin", std::string(65 << 20, ' ')}}), "more than 64 MB"));
    BOOST_TEST(
        contains(refusal(std::vector<PackedFile>(2001, {"a.c", ""})), "more than 2000 files"));
    BOOST_TEST(contains(refusal({{"b.zip", "no zip"}}), "not a readable archive"));
    BOOST_TEST_REQUIRE(run("mkdir a; echo >b.c; ln -s ../b.c a/a.c; mkfifo a/pipe.c").status == 0);
    BOOST_TEST(in_words(joined(read_submission(entries_under(folder / "a")).refusals)) ==
               "Refused a.c: it is a link. Refused pipe.c: it is not an ordinary file.");
}

BOOST_AUTO_TEST_CASE(a_files_name_has_no_say_in_why_it_is_refused) {
    write("a/larger than.c", "");
    const std::vector<Entry> entries = entries_under(folder / "a");
    fs::remove(folder / "a/larger than.c");
    BOOST_TEST(in_words(joined(read_submission(entries).refusals)) ==
               "Refused larger than.c: it cannot be read.");
}

BOOST_AUTO_TEST_CASE(between_two_programs_it_does_not_guess) {
    const Result result = grade_submission({{cpp_moves(), c_move()}, {}},
                                           {&find_problem("kattis2048")}, usual_options())
                              .at(0)
                              .result;
    BOOST_TEST(diagnosis(result) == "missing");
    BOOST_TEST(contains(report_of(result), "super2048.cpp and kattis2048.c"));
}

BOOST_AUTO_TEST_CASE(numbers_in_plain_names_are_not_taken_for_canvas) {
    for (const std::vector<std::string>& paths : std::vector<std::vector<std::string>>{
             {"kim_2024_01_main.c", "lee_2024_02_main.c", "park_2024_03_main.c"},
             {"kim_2024_11_main.c", "lee_2024_12_main.c"},
             {"kim_20231001_3_main.c", "lee_20231002_3_main.c"},
             {"hw_3_20231001_kim.c", "hw_3_20231002_lee.c"},
             {"cs_101_20231001_kim.c", "cs_101_20231002_lee.c"}}) {
        const Class found = find_students(download_of(paths));
        BOOST_TEST(found.layout->id == "plain");
        BOOST_TEST(found.students.size() == paths.size());
    }
}

BOOST_AUTO_TEST_CASE(a_layout_can_be_forced_but_not_made_up) {
    BOOST_TEST(layout_and_rows({"kim_7_9_main.c"}, "canvas") == "canvas\nkim|7|main.c\n");
    BOOST_TEST(layout_and_rows({"a_101_8_x.c", "b_101_9_y.h"}, "canvas") ==
               "canvas\nb|101|y.h x.c attention\n");
    BOOST_TEST(contains(error_from([] { layout_and_rows({"a.c"}, "sakai"); }), "github, sections"));
    BOOST_TEST(contains(error_from([] { layout_and_rows({"a.c"}, "moodle"); }), "no name"));
}

BOOST_AUTO_TEST_CASE(canvas_has_anonymous_text_and_link_entries) {
    BOOST_TEST(layout_and_rows({"LATE_anon_Qq9Zk_5002_main.c", "anon_aB3xZ_5001_main.c"}) ==
               "canvas\nanon_Qq9Zk|anon_Qq9Zk|main.c late\nanon_aB3xZ|anon_aB3xZ|main.c\n");
    BOOST_TEST(layout_and_rows({"ted_1009_text.html", "lu_LATE_1010_link.html"}) ==
               "canvas\nted|1009|text.html attention\nlu|1010|link.html late attention\n");
}

BOOST_AUTO_TEST_CASE(of_two_canvas_programs_the_later_counts_unless_it_is_a_test) {
    const Class found =
        find_students(download_of({"a_101_1_old.c", "a_101_2_new.c", "a_101_3_board.h",
                                   "b_102_4_main.c", "b_102_5_make_tests.c"}));
    BOOST_TEST(rows_of(found) == "a|101|board.h new.c\nb|102|main.c\n");
    BOOST_TEST(contains(in_words(found.students.at(0).note), "new.c, and not old.c"));
}

BOOST_AUTO_TEST_CASE(moodles_online_text_needs_attention_only_if_it_is_all) {
    BOOST_TEST(layout_and_rows({"A_1_assignsubmission_file/m.c",
                                "A_1_assignsubmission_onlinetext/onlinetext.html",
                                "B_2_assignsubmission_onlinetext/onlinetext.html"}) ==
               "moodle\nA|1|m.c onlinetext.html\nB|2|onlinetext.html attention\n");
}

BOOST_AUTO_TEST_CASE(blackboard_takes_the_last_attempt_whole) {
    BOOST_TEST(layout_and_rows({"HW_3_j_doe_attempt_2026-03-02-09-00-00.txt",
                                "HW_3_j_doe_attempt_2026-03-02-09-00-00_main.c",
                                "HW_3_poe_attempt_2026-03-01-09-00-00_main.c",
                                "HW_3_poe_attempt_2026-03-02-09-00-00_report.pdf",
                                "HW_3_roe_attempt_2026-03-01-09-00-00_old.c",
                                "HW_3_roe_attempt_2026-03-02-10-00-00_part-1.c"}) ==
               "blackboard\nj_doe|j_doe|main.c\npoe|poe|report.pdf attention\nroe|roe|part-1.c\n");
}

BOOST_AUTO_TEST_CASE(blackboards_word_for_attempt_may_be_in_any_language) {
    BOOST_TEST(layout_and_rows({"HW3_al_尝试_2026-10-01-10-00-00.txt",
                                "HW3_al_尝试_2026-10-01-10-00-00_old.c",
                                "HW3_al_尝试_2026-10-02-10-00-00_new.c",
                                "HW3_bo_尝试_2026-10-01-10-00-00_m.c"}) ==
               "blackboard\nal|al|new.c\nbo|bo|m.c\n");
    BOOST_TEST(layout_and_rows({"hw_kim_2026-10-01-10-00-00_m.c", "hw_lee_2026-10-01-10-00-00_m.c"})
                   .starts_with("plain"));
}

BOOST_AUTO_TEST_CASE(classroom_50_has_scores_beside_its_clones) {
    const std::string clones = "all/cs-hw_submissions_2026_10_01_T_12_00_00/";
    for (const char* file : {"cs-hw-bob-r/m.c", "cs-hw-bob-r/result.json", "cs-hw-bob-s/m.c"}) {
        write(clones + file, "");
    }
    write(clones + "scores.csv",
          "username,submission_tag,late\nBob-R,submit/1,true\nmate,submit/1,false\nidle,,\n");
    for (const std::string& path : {std::string("all"), clones}) {
        const Class found = find_students(entries_under(folder / path));
        BOOST_TEST(rows_of(found) ==
                   "cs-hw-bob-r|bob-r|cs-hw-bob-r m.c late\ncs-hw-bob-s|bob-s|cs-hw-bob-s m.c\n"
                   "mate|mate|attention\n");
        BOOST_TEST((found.students.at(1).lateness == Lateness::unknown));
    }
}

BOOST_AUTO_TEST_CASE(github_classroom_shows_by_its_folder_or_its_clones) {
    BOOST_TEST(layout_and_rows({"hw-3-submissions/hw-3-jane-d/m.c"}) ==
               "github\nhw-3-jane-d|jane-d|m.c\n");
    BOOST_TEST(layout_and_rows({"hw-a/m.c", "hw-a/.git/HEAD", "hw-b/m.c", "hw-b/.git/HEAD"})
                   .starts_with("github\nhw-a|a|"));
    BOOST_TEST(layout_and_rows({"kim-a/m.c", "kim-b/m.c"}).starts_with("plain"));
}

BOOST_AUTO_TEST_CASE(sections_hold_students_and_numbered_students_hold_files) {
    BOOST_TEST(layout_and_rows({"01/20231001.c", "01/20231002/m.c", "02/20231003.c"}) ==
               "sections\n20231001||20231001.c\n20231002||m.c\n20231003||20231003.c\n");
    BOOST_TEST(layout_and_rows({"1분반/kim.c", "1분반/lee.c", "2분반/kim.c"}) ==
               "sections\nkim||kim.c\nlee||lee.c\nkim||kim.c\n");
    BOOST_TEST(layout_and_rows({"01/main.c", "01/board.c", "02/boj12100.c"}).starts_with("plain"));
    BOOST_TEST(layout_and_rows({"01/12100.c", "01/12100.h", "02/boj12100.c"}).starts_with("plain"));
}

BOOST_AUTO_TEST_CASE(no_cell_becomes_a_formula) {
    BOOST_TEST(csv_text({{"=1+1", " @x", "-2", "a,\"b\"", "한글"}}) ==
               "\uFEFF'=1+1,' @x,'-2,\"a,\"\"b\"\"\",한글\r\n");
}

BOOST_AUTO_TEST_SUITE_END()
