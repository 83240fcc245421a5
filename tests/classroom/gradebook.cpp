#include "classroom/gradebook.hpp"

#include "support/classes.hpp"

using namespace kit2048;

namespace {

std::string canvas_with(const std::string& first, const std::string& second) {
    return "Student,ID,SIS User ID,Section,HW2 (900),HW3 (901),Current Score\r\n"
           ",,,,,Manual Posting,\r\n"
           "    Points Possible,,,,10.00,50.00,(read only)\r\n"
           "김민수,1006,20231006,A,-1," +
           first +
           ",\r\n"
           "김민수,1007,20231007,A, 7 ," +
           second + ",\r\n";
}

std::string worksheet_with(const std::string& grade) {
    return "\uFEFFIdentifier,\"Full name\",\"Email address\",Status,Grade,\"Maximum Grade\","
           "\"Grade can be changed\",\"Last modified (submission)\",\"Last modified (grade)\"\n"
           "\"Participant 301\",\"Jane_Doe\",jd@x.edu,\"Submitted for grading - 2 days late\"," +
           grade +
           ",100.00,Yes,-,-\n"
           "\"Participant 302\",\"Sam Roe\",sr@x.edu,\"No submission\",,100.00,Yes,-,-\n";
}

std::string filled(const std::string& bytes, const std::map<std::size_t, double>& points,
                   const std::string& wanted = "") {
    const Roster roster = read_roster(bytes, "export.csv");
    return gradebook_csv(roster, gradebook_column(roster, wanted).value(), points);
}

std::optional<double> out_of(const std::string& bytes, const std::string& wanted = "") {
    return gradebook_column(read_roster(bytes, "export.csv"), wanted).value().out_of;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(gradebook_tests)

BOOST_AUTO_TEST_CASE(canvas_gets_its_own_file_back_with_one_column_filled) {
    const std::string empty = canvas_with("", "");
    BOOST_TEST(filled(empty, {{1, 100.0 / 3}}, "HW3") == canvas_with("", "33.33"));
    BOOST_TEST(filled(canvas_with("EX", "40.00"), {{0, 0}}, "HW3 (901)") ==
               canvas_with("EX", "40.00"));
    BOOST_TEST((out_of(empty, "HW3") == 50));
    for (const char* wanted : {"", "HW"}) {
        BOOST_TEST(contains(error_from([&] { filled(empty, {}, wanted); }),
                            "one of 'HW2 (900)' and 'HW3 (901)'"));
    }
}

BOOST_AUTO_TEST_CASE(canvas_tells_namesakes_by_their_numbers) {
    const Class found = class_of({"김민수_1007_5010_main.c", "김민수_LATE_1007_5011_report.pdf"},
                                 canvas_with("", ""));
    BOOST_TEST(rows_of(found) == "김민수|20231006|\n김민수|20231007|report.pdf main.c late\n");
    BOOST_TEST(found.students.at(1).feedback_name == "student_1007_5010_feedback.txt");
    BOOST_TEST(class_of({"anon_aB3xZ_5001_m.c"}, "x").students.at(0).feedback_name ==
               "anon_aB3xZ_5001_feedback.txt");
}

BOOST_AUTO_TEST_CASE(moodles_worksheet_tells_who_was_late_and_takes_the_grade) {
    const Class found = class_of({"Jane_Doe_301_assignsubmission_file/m.c"}, worksheet_with(""));
    BOOST_TEST(rows_of(found) == "Jane_Doe|jd@x.edu|m.c late\nSam Roe|sr@x.edu|\n");
    BOOST_TEST(found.students.at(0).feedback_name ==
               "Jane Doe_301_assignsubmission_file/feedback.html");
    BOOST_TEST(filled(worksheet_with(""), {{0, 85}}) == worksheet_with("85"));
    BOOST_TEST((out_of(worksheet_with("")) == 100));
    BOOST_TEST((out_of(replace_all(worksheet_with(""), "100.00", "100")) == 100));
}

BOOST_AUTO_TEST_CASE(a_worksheet_may_be_blind_or_in_another_language) {
    const std::string blind =
        "ID,Status,Bewertung,Bestwertung,Änderbar,Abgabe,Geändert\n"
        "Teilnehmer/in301,Abgegeben,,\"100,00\",Ja,-,-\n";
    BOOST_TEST(filled(blind, {{0, 5}}) == replace_all(blind, ",,", ",5,"));
    BOOST_TEST(rows_of(class_of({"Teilnehmer_in_301_assignsubmission_file/m.c"}, blind)) ==
               "Teilnehmer/in301||m.c\n");
}

BOOST_AUTO_TEST_CASE(a_groups_number_is_not_a_participants) {
    BOOST_TEST(
        rows_of(class_of({"Team_302_assignsubmission_file/m.c"}, worksheet_with(""))) ==
        "Team||m.c attention\nJane_Doe|jd@x.edu|late attention\nSam Roe|sr@x.edu|attention\n");
}

BOOST_AUTO_TEST_CASE(moodles_gradebook_is_filled_too) {
    const std::string header =
        "First name,Last name,ID number,Institution,Email address,"
        "Assignment: HW3 (Real),Course total (Real)\n";
    BOOST_TEST(filled(header + "A,B,1,,a@x,-,-\nC,D,2,,c@x,-,-", {{0, 9.5}}) ==
               header + "A,B,1,,a@x,9.5,-\nC,D,2,,c@x,,-");
}

BOOST_AUTO_TEST_CASE(blackboards_stays_in_utf16) {
    const auto with = [](const std::string& first, const std::string& second) {
        return as_utf16(
            "Last Name\tFirst Name\tUsername\tStudent ID\t"
            "Total [Total Pts: up to 80 Score] |1\tHW3 [Total Pts: 80 Score] |409581\n"
            "Doe\tJane\tjdoe\t21\t\t\"" +
            first + "\"\nRoe\tSam\tsroe\t22\t\t" + second + "\n");
    };
    const std::string bytes = with("Needs Grading", "Needs Grading");
    BOOST_TEST(filled(bytes, {{0, 80}}) == with("80", ""));
    BOOST_TEST((out_of(bytes) == 80));
    BOOST_TEST(rows_of(class_of({"HW3_sroe_attempt_2026-03-01-09-00-00_m.c"}, bytes)) ==
               "Jane Doe|21|\nSam Roe|22|m.c\n");
}

BOOST_AUTO_TEST_CASE(a_list_made_by_hand_is_no_gradebook) {
    BOOST_TEST(
        !gradebook_column(read_roster("id,name,HW (1)\n1,A,\n", "list.csv"), "").has_value());
}

BOOST_AUTO_TEST_SUITE_END()
