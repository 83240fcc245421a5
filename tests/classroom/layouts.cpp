#include "classroom/csv.hpp"
#include "classroom/roster.hpp"
#include "diagnose/assignment.hpp"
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

std::string absent_from(const std::vector<Student>& present, const std::string& roster) {
    std::vector<Student> students = present;
    add_absent(students, read_roster(roster, "roster.csv"));
    std::string names;
    for (std::size_t i = present.size(); i < students.size(); ++i) {
        names += students[i].name + ";";
    }
    return names;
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

BOOST_AUTO_TEST_CASE(a_roster_adds_those_who_sent_nothing) {
    const std::vector<Student> present{{.name = "alphaone", .id = "7"}, {.name = "2024001"}};
    const std::string roster = "Student,ID\n\"Alpha, One\",\nBeta,2024001\nGamma,9\n";
    for (const std::string& saved :
         {roster, as_utf16(roster), "\uFEFF" + roster, "Class list\n\n" + roster,
          "```csv\n" + roster + "```\n", replace_all(roster, "001", "001.0"),
          std::string("Class list\nname;id\nGamma;9\n"),
          std::string("Alpha One;7\r\n\r\n2024001\r\nGamma")}) {
        BOOST_TEST(absent_from(present, saved) == "Gamma;");
    }
    BOOST_TEST(absent_from({{.name = "Gamma"}}, "name\nGamma\nGamma\n") == "Gamma;");
    BOOST_TEST(contains(error_from([] { read_roster("name\n\"a\n", "roster.csv"); }),
                        "roster.csv, line 2: a quote is never closed"));
}

BOOST_AUTO_TEST_CASE(a_roster_gives_its_id_to_a_student_who_has_none) {
    std::vector<Student> students{{.name = "Gamma"}};
    add_absent(students, {{"Gamma", "9"}});
    BOOST_TEST(students.at(0).id == "9");
}

BOOST_AUTO_TEST_CASE(no_cell_becomes_a_formula) {
    BOOST_TEST(csv_text({{"=1+1", " @x", "-2", "a,\"b\"", "한글"}}) ==
               "\uFEFF'=1+1,' @x,'-2,\"a,\"\"b\"\"\",한글\r\n");
}

BOOST_AUTO_TEST_SUITE_END()
