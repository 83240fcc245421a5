#include "support/classes.hpp"

using namespace kit2048;

namespace {

std::vector<Enrolled> listed_in(const std::string& bytes) {
    return read_roster(bytes, "roster.csv").students;
}

// Participants from 301 up.
std::string worksheet_of(const Words& statuses, bool is_english,
                         const std::string& group = "Team A") {
    std::string text = is_english
                           ? "Identifier,Full name,Status,Group,Grade,Maximum Grade,Sent,Graded\n"
                           : "식별자,이름,상태,그룹,성적,최고 성적,수정 (제출),수정 (성적)\n";
    for (std::size_t i = 0; i < statuses.size(); ++i) {
        text += fmt::format("Participant {},{},{},{},,20.00,-,-\n", 301 + i,
                            Words{"Ann", "Bob", "Cy", "Dan", "Eve"}.at(i), statuses[i], group);
    }
    return text;
}

// A letter for each student: late, on time or unknown.
std::string lateness_letters(const std::string& bytes) {
    const std::map<Lateness, char> letters{
        {Lateness::late, 'L'}, {Lateness::on_time, 'o'}, {Lateness::unknown, '?'}};
    std::string text;
    for (const Enrolled& enrolled : listed_in(bytes)) {
        text += letters.at(enrolled.lateness);
    }
    return text;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(rosters_tests)

BOOST_AUTO_TEST_CASE(a_group_is_read_from_a_worksheet_or_a_list) {
    for (const std::string& bytes :
         {worksheet_of({"Submitted for grading"}, true), worksheet_of({"제출됨"}, false),
          std::string("name,Team\nAnn,Team A\n"), std::string("조,이름\nTeam A,김민수\n")}) {
        BOOST_TEST(listed_in(bytes).at(0).group == "Team A");
    }
}

BOOST_AUTO_TEST_CASE(classroom_50_tells_staff_from_students) {
    const Roster roster = read_roster(
        "username,first_name,last_name,email,section,github_id,role\n"
        "ann9,Ann,Lee,,A,101,student\nbob,,,,A,102,\nprof,Pat,Prof,,,105,instructor\n",
        "roster.csv");
    BOOST_TEST((roster.system == System::github));
    BOOST_TEST(roster.students.at(0).number == "ann9");
    BOOST_TEST(!roster.students.at(0).is_staff);
    BOOST_TEST(!roster.students.at(1).is_staff);
    BOOST_TEST(roster.students.at(2).is_staff);
    BOOST_TEST(!listed_in("name,role\nAnn,team leader\n").at(0).is_staff);
}

BOOST_AUTO_TEST_CASE(canvas_lists_a_test_student) {
    const auto students = listed_in("Student,ID,Section\nAnn,1,A\n\"Student, Test\",2,A\n");
    BOOST_TEST(!students.at(0).is_staff);
    BOOST_TEST(students.at(1).is_staff);
}

BOOST_AUTO_TEST_CASE(lateness_is_known_only_where_it_can_be_read) {
    BOOST_TEST(
        lateness_letters(worksheet_of(
            {"Submitted for grading - 2 days late - Graded", "Submitted for grading - Graded",
             "Submitted for grading - Extension granted until: 3 May 2026", ""},
            true)) == "Loo?");
    BOOST_TEST(lateness_letters(worksheet_of({"제출됨 - 2 일 늦음", "제출됨", "제출됨 - 채점됨"},
                                             false)) == "?oo");
    BOOST_TEST(lateness_letters("name,late\nA,yes\nB,2\nC,\nD,0\nE,No\nF,x\n") == "LLooo?");
    BOOST_TEST(lateness_letters("name,status\nA,Submitted\n") == "?");
}

BOOST_AUTO_TEST_CASE(a_worksheet_survives_a_spreadsheet_and_a_slip_of_the_hand) {
    BOOST_TEST(lateness_letters(worksheet_of({"Submitted for grading – 2 days late"}, true)) ==
               "L");
    const std::string bytes = worksheet_of({"제출됨", "제출됨", "제출됨"}, false);
    for (const std::string& saved :
         {bytes + "합계,,,,,60.00,,\n", replace_all(bytes, "Participant 301", "?")}) {
        BOOST_TEST(listed_in(saved).size() == 3);
        BOOST_TEST(listed_in(saved).at(2).number == "303");
    }
}

BOOST_AUTO_TEST_CASE(whoever_has_the_status_of_those_who_sent_has_submitted) {
    const Class found =
        class_of({"Ann_301_assignsubmission_file/m.c"},
                 worksheet_of({"제출됨 - 채점됨", "제출됨", "제출 안 함"}, false, ""));
    BOOST_TEST(rows_of(found) == "Ann||m.c\nBob||attention\nCy||\n");
}

BOOST_AUTO_TEST_CASE(a_row_of_units_is_no_student) {
    const auto students = listed_in("name,id,score\n(text),(number),(points)\nAnn,1006,\n");
    BOOST_TEST(students.size() == 1);
    BOOST_TEST(students.at(0).name == "Ann");
}

BOOST_AUTO_TEST_CASE(an_export_that_would_be_misread_is_refused) {
    BOOST_TEST(contains(error_from([] { listed_in("Student,ID,Section\nLee, Ann,1,A\n"); }),
                        "line 2: this row has more cells than the header"));
    BOOST_TEST(contains(error_from([] { listed_in("Vorname,Aufgabe: HW3 (Punkte)\nAnn,-\n"); }),
                        "line 1: cannot tell which columns name the students"));
}

BOOST_AUTO_TEST_SUITE_END()
