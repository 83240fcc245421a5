// From a download to points in a gradebook.
#include "grading/starters.hpp"
#include "support/classroom.hpp"
#include "support/test.hpp"
#include "system/archive.hpp"
#include "system/entry.hpp"

using namespace kit2048;

BOOST_FIXTURE_TEST_SUITE(class_credit_tests, ClassShell)

BOOST_AUTO_TEST_CASE(overrides_pick_a_file_and_set_points_on_every_run) {
    write("class/ann/final.c", c_move().text);
    write("class/ann/draft.c", "int main(void) { return 0; }");
    write("class/bob/report.pdf", "%PDF");
    BOOST_TEST(contains(run(command).out, "2 rows need attention"));
    BOOST_TEST(column("points") == ";;");
    BOOST_TEST(contains(run("cat out/feedback/ann*").out, "<li>int main(void) { return 0; }"));
    BOOST_TEST(contains(column("attention"), "final.c"));

    const std::string overrides = "student,file,points,comment\nann,final.c\nbob,,7.5,By mail\n";
    write("out/overrides.csv", overrides);
    BOOST_TEST(run(command + " && " + command).status == 0);
    BOOST_TEST(column("points") == "100;7.5;");
    BOOST_TEST(column("automatic_points") == "100;0;");
    BOOST_TEST(column("attention") == ";;");
    BOOST_TEST(column("state") == "graded;overridden;");
    BOOST_TEST(contains(run("cat out/feedback/bob*").out, "Your instructor says: By mail"));
    BOOST_TEST(run("cat out/sources/ann*/*").out == c_move().text);
    BOOST_TEST(read("out/overrides.csv") == overrides);
}

BOOST_AUTO_TEST_CASE(a_bad_override_is_named_with_its_line) {
    write("class/ann/report.pdf", "%PDF");
    write("class/bob/report.pdf", "%PDF");
    for (const auto& [text, error] :
         {std::pair("student,pts\n", "line 1: there is no column"),
          {"student,points\nann,ten\n", "line 2: points must be"},
          {"student,points\nann,nan\n", "line 2: points must be"},
          {"student,points\nann,7,5\n", "line 2: 7,5 is read as two"},
          {"student,points,comment\nann,7,5\n", "line 2: 7,5 is read as two"},
          {"student,adjust,comment\nann,-1,5\n", "line 2: -1,5 is read as two"},
          {"student,comment\nann,so,so\n", "line 2: 'so' is under no"},
          {"student,points\nann,750\n", "line 2: 750 points is more than"},
          {"student,adjust\nann,-101\n", "line 2: 101 points is more than"},
          {"student,adjust\nann,some\n", "line 2: adjust must be"},
          {"student,late\nann,ill\n", "line 2: late must be"},
          {"student,points\ncy,1\n", "line 2: no row has"},
          {"student,points\nann,1\nann,2\n", "line 3: this student"},
          {"student,file\nann,a.c\n", "line 2: 'a.c' is not among"}}) {
        write("out/overrides.csv", text);
        const Ran ran = run(command);
        BOOST_TEST(ran.status == 2);
        BOOST_TEST(contains(ran.err, error), ran.err);
    }
}

BOOST_AUTO_TEST_CASE(a_doubtful_owner_gets_no_points_until_the_instructor_says_who) {
    write("class/20231007_Bob Ray.c", c_move().text);
    write("roster.csv", "id,name\n20231007,Ann Lee\n20231008,Bob Ray\n");
    BOOST_TEST(run(command + " --roster roster.csv").status == 0);
    BOOST_TEST(column("points") == ";;;");
    write("out/overrides.csv",
          "student,belongs_to,points,comment\n20231007_Bob Ray.c,20231008,,A typo\n");
    BOOST_TEST(run(command + " --roster roster.csv").status == 0);
    BOOST_TEST(column("id") == "20231007;20231008;");
    BOOST_TEST(column("points") == "0;100;");
    BOOST_TEST(column("comment") == ";A typo;");
}

BOOST_AUTO_TEST_CASE(points_go_back_to_canvas_and_changing_them_regrades_nobody) {
    write("class/doejane_1001_5001_main.c", c_move().text);
    write("class/roesam_LATE_1002_5002_main.c", c_move().text);
    write("book.csv",
          "Student,ID,Section,HW (901)\n    Points Possible,,,50.00\n\"Doe, Jane\",1001,A,\n"
          "\"Roe, Sam\",1002,A,\n");
    BOOST_TEST(run(command + " --roster book.csv").status == 0);
    BOOST_TEST(column("points") == "50;50;");
    write("hw.toml", "problem = \"kattis2048\"\npoints = 50\nlate_penalty = 0.1\n");
    BOOST_TEST(contains(run(command + " --roster book.csv --assignment hw.toml").out, "Graded 0"));
    BOOST_TEST(contains(read("out/gradebook.csv"), "1002,A,45"));
    const std::vector<Entry> feedback = entries_under(folder / "out/feedback.zip");
    BOOST_TEST(feedback.size() == 2);
    BOOST_TEST(contains(feedback.at(1).read(1 << 20), "45 of 50 points."));
    BOOST_TEST(contains(column("copy"), "The program is the same as that of"));
}

BOOST_AUTO_TEST_CASE(only_those_who_sent_nothing_or_earned_nothing_get_0) {
    write("class/ann/hw.docx", "PK");
    write("class/bob/hw.zip", "PK\3\4 cut short");
    write("class/cy/draft.c", "int main(void) { return 0; }");
    write("class/cy/final.zip", "PK\3\4 cut short");
    write("class/dan/main.c", "int main(void) { return 0; }");
    write("class/dan/report.pdf", "%PDF");
    write("class/eve/main.rs", "fn main() {}");
    write("class/fay/main.c", starter_in(c_language()).text);
    write("class/fay/README.md", "The handout's.");
    write("roster.csv", "name\nann\nbob\ncy\ndan\neve\nfay\ngus\n");
    BOOST_TEST(run(command + " --roster roster.csv").status == 0);
    BOOST_TEST(column("points") == ";;;0;;0;0;");
    BOOST_TEST(column("state") == "waiting;waiting;waiting;graded;waiting;missing;missing;");
}

BOOST_AUTO_TEST_CASE(a_hidden_file_or_a_backup_is_never_taken_for_nothing) {
    write("class.zip", zip_of({{"ann/.main.c", "x"}, {"bob.c~", "x"}, {".DS_Store", "x"}}));
    write("roster.csv", "name\nann\nbob\ncy\n");
    run(grade_class + " class.zip --problem kattis2048 --out out --roster roster.csv");
    BOOST_TEST(column("state") == "graded;waiting;missing;");
}

BOOST_AUTO_TEST_CASE(a_teams_feedback_has_no_members_override) {
    write("class/Team A_7_assignsubmission_file/main.c", c_move().text);
    write("book.csv",
          "Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade\n"
          "Participant 1,Ann,a@example.edu,Submitted,Team A,,10.00\n"
          "Participant 2,Bob,b@example.edu,Submitted,Team A,,10.00\n");
    write("out/overrides.csv", "student,adjust,comment\nAnn,-3,Did little\n");
    BOOST_TEST(contains(run(command + " --roster book.csv").out, "Upload the grades first."));
    BOOST_TEST(column("points") == "7;10;");
    const std::string shared = entries_under(folder / "out/feedback.zip").at(0).read(1 << 20);
    BOOST_TEST(contains(shared, "Your points are in the gradebook."));
    BOOST_TEST(!contains(shared, "Did little"));
}

BOOST_AUTO_TEST_CASE(a_late_penalty_waits_until_lateness_is_known) {
    for (const std::string name : {"ann", "bob", "cy", "dan"}) {
        write("class/" + name + ".c", c_move().text);
    }
    write("hw.toml", "problem = \"kattis2048\"\npoints = 20\nlate_penalty = 0.25\n");
    write("out/overrides.csv", "student;late;adjust\nann;yes;+1,5\nbob;no;2\ncy;excused;-1\n");
    BOOST_TEST(run(command + " --assignment hw.toml").status == 0);
    BOOST_TEST(column("points") == "16.5;20;19;;");
    BOOST_TEST(contains(column("attention"), "nothing tells whether this was late"));
    BOOST_TEST(contains(run("cat out/feedback/ann*").out,
                        "is taken off.</li>\n<li>Your instructor has added 1.5.</li>\n"
                        "<li>Points: 16.5 of 20."));
}

BOOST_AUTO_TEST_SUITE_END()
