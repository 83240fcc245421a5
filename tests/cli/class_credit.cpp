// From a download to points in a gradebook.
#include "support/classroom.hpp"
#include "support/test.hpp"
#include "system/entry.hpp"

using namespace kit2048;

BOOST_FIXTURE_TEST_SUITE(class_credit_tests, ClassShell)

BOOST_AUTO_TEST_CASE(overrides_pick_a_file_and_set_points_on_every_run) {
    write("class/ann/final.c", c_move().text);
    write("class/ann/draft.c", "int main(void) { return 0; }");
    write("class/bob/report.pdf", "%PDF");
    BOOST_TEST(contains(run(command).out, "1 row needs attention"));
    BOOST_TEST(column("points") == ";0;");
    BOOST_TEST(contains(column("attention"), "final.c"));

    const std::string overrides = "student,file,points,comment\nann,final.c\nbob,,7.5,By mail\n";
    write("out/overrides.csv", overrides);
    BOOST_TEST(run(command + " && " + command).status == 0);
    BOOST_TEST(column("points") == "100;7.5;");
    BOOST_TEST(column("automatic_points") == "100;0;");
    BOOST_TEST(column("attention") == ";;");
    BOOST_TEST(contains(run("cat out/feedback/bob*").out, "Your instructor says: By mail"));
    BOOST_TEST(run("cat out/sources/ann*/*").out == c_move().text);
    BOOST_TEST(read("out/overrides.csv") == overrides);
}

BOOST_AUTO_TEST_CASE(a_bad_override_is_named_with_its_line) {
    write("class/ann/report.pdf", "%PDF");
    write("class/bob/report.pdf", "%PDF");
    for (const auto& [text, error] : {std::pair("student,pts\n", "line 1: there is no column"),
                                      {"student,points\nann,ten\n", "line 2: points must be"},
                                      {"student,points\nann,nan\n", "line 2: points must be"},
                                      {"student,points\nann,7,5\n", "line 2: '5' is under no"},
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

BOOST_AUTO_TEST_SUITE_END()
