#include "classroom/roster/gradebook.hpp"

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
    return "\uFEFFIdentifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be "
           "changed,"
           "Last modified (submission),Last modified (grade),Feedback comments\n"
           "Participant 301,Jane_Doe,jd@x.edu,Submitted for grading - 2 days late," +
           grade +
           ",100.00,Yes,-,-,\"Good,\n  but slow\"\n"
           "Participant 302,Sam Roe,sr@x.edu,No submission,,100.00,Yes,-,-,\n";
}

ColumnChoice choice_in(const std::string& bytes, const std::string& wanted = "",
                       const std::string& ours = "") {
    return gradebook_column(read_roster(bytes, "export.csv"), wanted, ours);
}

// The column's title, or why there is none.
std::string chosen(const std::string& bytes, const std::string& wanted = "",
                   const std::string& ours = "") {
    const ColumnChoice choice = choice_in(bytes, wanted, ours);
    return choice.column ? choice.column->title : in_words(choice.why_none);
}

std::string filled(const std::string& bytes, const std::map<std::size_t, double>& points,
                   const std::string& wanted = "") {
    return gradebook_csv(read_roster(bytes, "export.csv"), choice_in(bytes, wanted).column.value(),
                         points);
}

std::optional<double> out_of(const std::string& bytes, const std::string& wanted = "") {
    return choice_in(bytes, wanted).column.value().out_of;
}

Mark first_mark(const std::string& bytes, const std::string& wanted = "") {
    return mark_in(read_roster(bytes, "export.csv"), choice_in(bytes, wanted).column.value(), 0);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(gradebook_tests)

BOOST_AUTO_TEST_CASE(canvas_gets_back_no_column_but_this_assignments) {
    const std::string top =
        "Student,ID,SIS User ID,Section,HW3 (901)\r\n    Points Possible,,,,50\r\n";
    BOOST_TEST(filled(canvas_with("", ""), {{1, 100.0 / 3}}) ==
               top + "김민수,1006,20231006,A,\r\n김민수,1007,20231007,A,33.33\r\n");
    BOOST_TEST(filled(canvas_with("EX", "40.00"), {{0, 0}}, "HW3 (901)") ==
               top + "김민수,1006,20231006,A,EX\r\n김민수,1007,20231007,A,40.00\r\n");
    BOOST_TEST((out_of(canvas_with("", "")) == 50));
}

BOOST_AUTO_TEST_CASE(a_column_with_grades_is_taken_only_if_it_is_named_or_ours) {
    const std::string graded = canvas_with("", "9.00");
    BOOST_TEST(contains(chosen(graded), "no empty column: there are grades in 'HW2 (900)' and"));
    BOOST_TEST(contains(chosen("Student,ID,Section,Midterm (900)\nAnn,1,A,3.00\n"), "no empty"));
    BOOST_TEST(chosen(graded, "HW3") == "HW3 (901)");
    BOOST_TEST(chosen(canvas_with("", ""), "", "HW2 (900)") == "HW2 (900)");
    BOOST_TEST(chosen(graded, "HW3", "HW2 (900)") == "HW3 (901)");
    BOOST_TEST(chosen(canvas_with("EX", "N/A"), "", "HW1 (899)") == "HW3 (901)");
}

BOOST_AUTO_TEST_CASE(a_doubt_about_the_column_lists_the_columns) {
    const std::string two_empty = "Student,ID,Section,HW2 (900),HW3 (901)\nAnn,1,A,,\n";
    for (const char* wanted : {"", "HW"}) {
        BOOST_TEST(contains(error_from([&] { chosen(two_empty, wanted); }),
                            "one of 'HW2 (900)' and 'HW3 (901)'"));
    }
}

BOOST_AUTO_TEST_CASE(canvas_gets_the_titles_and_the_order_that_its_importer_takes) {
    for (const char* bytes :
         {"ID,Student,SIS User ID,Section,HW3 (901)\n,  Points Possible,,,10.00\n6,Ann,23,A,\n",
          "학생,ID,SIS 사용자 ID,섹션,HW3 (901)\n  배점,,,,10.00\nAnn,6,23,A,\n",
          "Student,ID,SIS User ID,Section,HW3（901）\nPoints Possible,,,,10\nAnn,6,23,A,\n",
          "Class\nStudent\tID\tSIS User ID\tSection\tHW3 (901)\nPoints Possible\t\t\t\t10\n"
          "Ann\t 6\t23\tA\t\n"}) {
        BOOST_TEST(filled(bytes, {{0, 7.5}}, "HW3") ==
                   "Student,ID,SIS User ID,Section,HW3 (901)\n    Points Possible,,,,10\n"
                   "Ann,6,23,A,7.5\n");
    }
}

BOOST_AUTO_TEST_CASE(a_thousand_points_are_not_one) {
    for (const char* thousand : {"1,000", "1.000", "1,000.00", "1000"}) {
        const std::string bytes = fmt::format(
            "Student,ID,Section,HW3 (901)\nPoints Possible,,,\"{0}\"\nAnn,6,A,\"{0}\"\n", thousand);
        BOOST_TEST(filled(bytes, {}, "HW3") ==
                   "Student,ID,Section,HW3 (901)\n    Points Possible,,,1000\nAnn,6,A,1000\n");
    }
    BOOST_TEST((out_of(replace_all(worksheet_with(""), "100.00", "20.000")) == 20));
}

BOOST_AUTO_TEST_CASE(a_mark_tells_a_grade_from_a_placeholder_and_an_excusal) {
    BOOST_TEST((first_mark(canvas_with("\"8,50\"", ""), "HW3").points == 8.5));
    BOOST_TEST(!first_mark(canvas_with("0", ""), "HW3").text.empty());
    BOOST_TEST(first_mark(canvas_with("-", "")).text.empty());
    BOOST_TEST(first_mark(canvas_with("N/A", "")).is_fixed);
    BOOST_TEST(!first_mark(worksheet_with("18.00")).is_fixed);
    BOOST_TEST(first_mark(replace_all(worksheet_with("18.00"), "Yes", "No")).is_fixed);
}

BOOST_AUTO_TEST_CASE(an_export_that_cannot_be_filled_says_why) {
    BOOST_TEST(
        contains(chosen(replace_all(worksheet_with(""), "Maximum Grade", "Scale")), "scale"));
    BOOST_TEST(contains(chosen(canvas_with("A-", "B"), "HW3"), "has 'A-' in place of points"));
    BOOST_TEST(contains(chosen("Username,HW3 [Total Pts: 10 Letter] |4\njd,\n"), "has 'Letter'"));
    BOOST_TEST(contains(chosen("성,이름,과제: HW3 (실제)\n김,민수,-\n"), "looks like a gradebook"));
}

BOOST_AUTO_TEST_CASE(no_cell_becomes_a_formula) {
    BOOST_TEST(
        contains(filled("Student,ID,Section,HW (9)\n=1+1,1,A,-2\n", {}, "HW"), "\n'=1+1,1,A,-2\n"));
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
    BOOST_TEST(filled(blind, {{0, 5.5}}) == replace_all(blind, ",,", ",\"5,5\","));
    BOOST_TEST(rows_of(class_of({"Teilnehmer_in_301_assignsubmission_file/m.c"}, blind)) ==
               "Teilnehmer/in301||m.c\n");
}

BOOST_AUTO_TEST_CASE(a_worksheets_grade_is_not_known_by_its_place) {
    for (const char* header :
         {"Identifier,Full name,Status,Feedback comments,Maximum Grade,Grade,Submitted,Graded\n",
          "식별자,이름,상태,피드백,최고 성적,성적,최종 수정 (제출),최종 수정 (성적)\n"}) {
        for (const std::string old : {"", "20.00"}) {
            const auto with = [&](const std::string& grade) {
                return fmt::format("{}참여자 301,김민수,제출됨,,20.00,{},-,-\n", header, grade);
            };
            BOOST_TEST(filled(with(old), {{0, 15}}) == with("15"));
            BOOST_TEST((out_of(with(old)) == 20));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_worksheet_whose_values_do_not_tell_needs_gradebook_column) {
    const std::string bytes =
        "ID;Status;Punkte;Bestwertung;Abgabe;Geändert;Kommentar\n"
        "Teilnehmer/in301;Abgegeben;;20,00;-;-;\n";
    BOOST_TEST(contains(error_from([&] { chosen(bytes); }), "one of 'Punkte' and 'Kommentar'"));
    BOOST_TEST(filled(bytes, {{0, 7.5}}, "Punkte") == replace_all(bytes, ";;", ";7,5;"));
    BOOST_TEST(contains(chosen(replace_all(bytes, "20,00", "\"gut\nschlecht\"")), "scale"));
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
               "First name,Last name,ID number,Email address,Assignment: HW3 (Real)\n"
               "A,B,1,a@x,9.5\nC,D,2,c@x,\n");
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
    BOOST_TEST(
        filled(bytes, {{0, 80}}) ==
        as_utf16("Last Name\tFirst Name\tUsername\tStudent ID\tHW3 [Total Pts: 80 Score] |409581\n"
                 "Doe\tJane\tjdoe\t21\t80\nRoe\tSam\tsroe\t22\t\n"));
    BOOST_TEST((out_of(bytes) == 80));
    BOOST_TEST(rows_of(class_of({"HW3_sroe_attempt_2026-03-01-09-00-00_m.c"}, bytes)) ==
               "Jane Doe|21|\nSam Roe|22|m.c\n");
}

BOOST_AUTO_TEST_CASE(a_list_made_by_hand_is_no_gradebook) {
    BOOST_TEST(chosen("id,name,HW (1)\n1,A,\n").empty());
    BOOST_TEST(chosen("Student,ID,Section\nA,1,B\n").empty());
}

BOOST_AUTO_TEST_SUITE_END()
