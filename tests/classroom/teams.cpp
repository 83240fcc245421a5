#include <set>

#include "classroom/download/feedback_file.hpp"
#include "languages/python/notebook.hpp"
#include "support/classes.hpp"

using namespace kit2048;

namespace {

constexpr const char* canvas_class =
    "Student,ID,SIS User ID,Section,HW3 (901)\n    Points Possible,,,,20.00\n"
    "\"Lee, Ann\",4021,1,A,\n\"Ray, Bob\",4022,2,A,\n\"Kim, Cho\",4023,3,A,\n";

constexpr const char* moodle_class =
    "Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Grade can be changed\n"
    "Participant 501,Ann Lee,a@x,Submitted for grading,Team A,,10.00,Yes\n"
    "Participant 502,Bob Ray-Wu,b@x,Submitted for grading,Team A,,10.00,Yes\n"
    "Participant 503,Cho Kim,c@x,Submitted for grading,Team-B,,10.00,Yes\n";

// A letter for each row's team, and a dash for none.
std::string teams_in(const Class& found) {
    std::map<std::string, char> letters{{"", '-'}};
    std::set<std::string> keys;
    std::string text;
    for (const Student& student : found.students) {
        BOOST_TEST(keys.insert(student.key).second);
        text += letters.try_emplace(student.team, 'a' + letters.size() - 1).first->second;
    }
    return text;
}

std::string feedback_names_in(const Class& found) {
    std::string text;
    for (const Student& student : found.students) {
        text += student.feedback_name + ";";
    }
    return text;
}

std::optional<PackedFile> feedback_for(const std::vector<std::string>& paths) {
    return feedback_file(find_students(download_of(paths), "canvas").students.at(0), "the\ntext",
                         "the page");
}

}  // namespace

BOOST_AUTO_TEST_SUITE(teams_tests)

BOOST_AUTO_TEST_CASE(whoever_may_be_in_a_canvas_group_waits_until_it_is_named) {
    const std::vector<std::string> paths{"team1_4022_88310_m.c"};
    const Class waiting = class_of(paths, canvas_class);
    BOOST_TEST(rows_of(waiting) == "Lee, Ann|1|attention\nRay, Bob|2|m.c\nKim, Cho|3|attention\n");
    const Class settled = class_of(paths, canvas_class, {{"team1", "1"}});
    BOOST_TEST(rows_of(settled) == "Lee, Ann|1|m.c\nRay, Bob|2|m.c\nKim, Cho|3|\n");
    BOOST_TEST(teams_in(settled) == "aa-");
    BOOST_TEST(feedback_names_in(settled) == "student_4022_88310_feedback.txt;;;");
    for (const std::size_t row : {0, 1}) {
        BOOST_TEST(settled.students.at(row).key == waiting.students.at(row).key);
    }
    BOOST_TEST(teams_in(class_of(paths, canvas_class, {{"team1", "1"}, {"team1", "3"}})) == "aaa");
    BOOST_TEST(contains(
        error_from([&] { class_of(paths, canvas_class, {{"team1", "1"}, {"team1", "nobody"}}); }),
        "already has another owner"));
}

BOOST_AUTO_TEST_CASE(a_canvas_hand_in_under_its_own_name_keeps_nobody_waiting) {
    BOOST_TEST(rows_of(class_of({"raybob_4022_88310_m.c"}, canvas_class)) ==
               "Lee, Ann|1|\nRay, Bob|2|m.c\nKim, Cho|3|\n");
}

BOOST_AUTO_TEST_CASE(canvas_team_mates_who_are_graded_one_by_one_share_an_attachment) {
    BOOST_TEST(teams_in(class_of(
                   {"leeann_4021_88310_m.c", "raybob_4022_88310_m.c", "kimcho_4023_88311_m.c"},
                   canvas_class)) == "aa-");
    BOOST_TEST(teams_in(find_students(download_of(
                   {"a_101_8830_m.c", "b_102_8831_m.c", "c_103_8830_m.c", "d_104_8831_m.c"}))) ==
               "abab");
    BOOST_TEST(teams_in(find_students(download_of({"a_101_12100_m.c", "b_102_12100_m.c"}))) ==
               "--");
}

BOOST_AUTO_TEST_CASE(a_moodle_group_goes_to_its_members_and_not_to_the_owner_of_its_number) {
    const Class found =
        class_of({"Team A_503_assignsubmission_file/a.c", "Team-B_8_assignsubmission_file/b.c"},
                 moodle_class);
    BOOST_TEST(rows_of(found) == "Ann Lee|a@x|a.c\nBob Ray-Wu|b@x|a.c\nCho Kim|c@x|b.c\n");
    BOOST_TEST(teams_in(found) == "aa-");
    BOOST_TEST(feedback_names_in(found) ==
               "Team A_503_assignsubmission_file/feedback.html;;"
               "Team-B_8_assignsubmission_file/feedback.html;");
}

BOOST_AUTO_TEST_CASE(a_moodle_group_that_the_roster_lacks_keeps_everyone_waiting) {
    const std::string roster = replace_all(moodle_class, "Submitted for grading", "No submission");
    for (const char* path :
         {"Owls_503_assignsubmission_file/a.c", "Owls_7_assignsubmission_file/a.c"}) {
        BOOST_TEST(rows_of(class_of({path}, roster)) ==
                   "Owls||a.c attention\nAnn Lee|a@x|attention\nBob Ray-Wu|b@x|attention\n"
                   "Cho Kim|c@x|attention\n");
    }
}

BOOST_AUTO_TEST_CASE(old_moodle_has_a_folder_for_each_member) {
    const Class found = class_of({"Team A-Ann Lee_501_assignsubmission_file_/a.c",
                                  "Team A-Bob Ray-Wu_502_assignsubmission_file_/a.c",
                                  "Team-B-Cho Kim_503_assignsubmission_file_/b.c"},
                                 moodle_class);
    BOOST_TEST(rows_of(found) == "Ann Lee|a@x|a.c\nBob Ray-Wu|b@x|a.c\nCho Kim|c@x|b.c\n");
    BOOST_TEST(teams_in(found) == "aa-");
    BOOST_TEST(found.students.at(0).feedback_name ==
               "Team A-Ann Lee_501_assignsubmission_file_/feedback.html");
}

BOOST_AUTO_TEST_CASE(canvas_feedback_opens_under_the_name_of_the_students_file) {
    BOOST_TEST(feedback_for({"a_101_7_hw.c"}).value().bytes == "the\ntext");
    BOOST_TEST(feedback_for({"a_101_7_hw.HTML"}).value().bytes == "the page");
    BOOST_TEST(
        entries_in_archive(feedback_for({"a_101_7_hw.zip"}).value().bytes, 9, 99).at(0).read(99) ==
        "the page");
    const Source notebook{"", feedback_for({"a_101_7_hw.ipynb"}).value().bytes};
    BOOST_TEST((is_notebook(notebook) && contains(notebook.text, "    the\\n    text")));
    BOOST_TEST(feedback_for({"a_101_7_hw.zip", "a_101_8_hw.pdf"}).value().path ==
               "student_101_7_feedback.zip");
    for (const char* path : {"a_101_7_hw.docx", "a_101_7_hw.tar.gz", "a_101_text.html"}) {
        BOOST_TEST(!feedback_for({path}).has_value(), path);
    }
}

BOOST_AUTO_TEST_SUITE_END()
