// Programs as people hand them in.
#include <fmt/ranges.h>

#include "languages/project.hpp"
#include "support/grading.hpp"
#include "support/shell.hpp"
#include "support/test.hpp"
#include "system/archive.hpp"

using namespace kit2048;

namespace {

struct HandIn : Shell {
    HandIn() {
        write("case.txt", "2\n2 8\n4 0\n");
        fs::copy(checkout() / "tests/cases/three_files_c", folder / "hw");
    }

    Ran grade(const std::string& operands) const {
        return run("kit2048 grade --problem boj12100 --input case.txt " + operands);
    }

    // The report.
    std::string accepted(const std::string& operands) const {
        const Ran ran = grade(operands);
        BOOST_TEST(ran.status == 0, operands + ": " + ran.out + ran.err);
        return fmt::format("{}", fmt::join(split(ran.out), " "));
    }
};

std::string starts_of(const std::vector<Source>& sources) {
    std::string names;
    for (const Source& source : entry_points(sources)) {
        names += source.name + ";";
    }
    return names;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(handed_in_tests, HandIn)

BOOST_AUTO_TEST_CASE(several_files_come_as_a_folder_an_archive_or_by_name) {
    for (const std::string name : {"three_files_c", "two_files_java", "two_files_python"}) {
        const std::string path = "\"$CHECKOUT\"/tests/cases/" + name;
        accepted(path);
        accepted(path + "/*");
        run("tar czf all.tgz -C " + path + " .");
        accepted("all.tgz");
    }
}

BOOST_AUTO_TEST_CASE(the_program_starts_in_the_file_that_no_other_uses) {
    BOOST_TEST(starts_of({{"board.py", "x = 1"}, {"move.py", "from board import move"}}) ==
               "move.py;");
    BOOST_TEST(starts_of({{"a.py", "from lib import (\nb)"}, {"lib/b.py", "x = 1"}}) == "a.py;");
    BOOST_TEST(starts_of({{"a.py", "# import b"}, {"b.py", "x = 1"}}) == "a.py;b.py;");
    BOOST_TEST(starts_of({{"a.py", "x = 1"}, {"test_a.py", "import a"}}) == "a.py;test_a.py;");
    BOOST_TEST(starts_of({{"a.c", "int remaining;"}, {"b.c", "int main\n() {}"}}) == "b.c;");
    BOOST_TEST(starts_of({{"A.java", "class A { void main() { B.f(); } }"},
                          {"B.java", "class B { void main() {} }"}}) == "A.java;");
    BOOST_TEST(starts_of({{"a.java", "class Main { void main() {} }"},
                          {"b.java", "class Main { void main() { new Main(); } }"}}) ==
               "a.java;b.java;");
}

BOOST_AUTO_TEST_CASE(a_broken_draft_is_left_out_and_named) {
    write("hw/main.c",
          "#include \"board.c\"\n" + replace_all(read("hw/main.c"), "#include \"board.h\"", ""));
    accepted("hw");
    write("hw/draft.cpp", "to do");
    BOOST_TEST(contains(accepted("hw"), "without board.h and draft.cpp"));
}

BOOST_AUTO_TEST_CASE(headers_are_found_in_other_folders_and_errors_in_other_files) {
    run("mkdir hw/include hw/src; mv hw/*.h hw/include; mv hw/*.c hw/src");
    accepted("hw");
    write("hw/src/board.c", "\nint broken = ;\n");
    BOOST_TEST(contains(grade("hw").out, "src/board.c, line 2"));
}

BOOST_AUTO_TEST_CASE(a_lone_file_is_read_alone_and_told_what_it_lacks) {
    const Ran ran = grade("hw/main.c");
    BOOST_TEST(ran.status == 1);
    BOOST_TEST(contains(ran.out, "Only main.c was read, and it uses board.h."));
}

BOOST_AUTO_TEST_CASE(clutter_is_named_and_counts_against_no_limit) {
    std::vector<PackedFile> files{{"main.py", "print(8)"}, {"my env/pyvenv.cfg", ""}};
    for (const std::string clutter : {".git", "my env/lib", "x64/Debug", "cmake-build-debug"}) {
        for (int number = 0; number < 2001; ++number) {
            files.push_back({fmt::format("{}/{}.py", clutter, number), "print(0)"});
        }
    }
    files.push_back({".git/pack", std::string(65 << 20, ' ')});
    write("outer/all.zip", zip_of(files));
    for (const std::string path : {"outer", "outer/all.zip"}) {
        const std::string report = accepted(path);
        for (const std::string name : {".git/", "my env/lib/", "x64/", "cmake-build-debug/"}) {
            BOOST_TEST(contains(report, name));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_only_program_is_found_in_a_folder_named_like_an_ides) {
    run("mkdir top; mv hw top/Release");
    accepted("top");
}

BOOST_AUTO_TEST_CASE(a_dash_reads_stdin) {
    write("a", "input(); print(8)");
    accepted("- <a");
    BOOST_TEST(run("kit2048 grade - <a").status == 2);
}

BOOST_AUTO_TEST_CASE(a_language_that_is_not_taken_is_said_to_be_one) {
    run("mkdir -p class/kim; cp \"$CHECKOUT\"/tests/cases/rust_with_std.rs class/kim/a.rs");
    for (const std::string operands : {"class/kim/a.rs", "- <class/kim/a.rs"}) {
        const Ran ran = grade(operands);
        BOOST_TEST(ran.status == 2);
        BOOST_TEST(contains(ran.err, "is Rust"));
    }
    run("kit2048 grade-class class --problem boj12100 --out out --no-sandbox");
    BOOST_TEST(contains(read("out/grades.csv"), "a.rs is Rust"));
}

BOOST_AUTO_TEST_CASE(c_may_call_a_function_that_it_has_not_declared) {
    BOOST_TEST(diagnosis(graded(sample("tests/cases/no_string_h.c"), "kattis2048")) == "accepted");
}

BOOST_AUTO_TEST_SUITE_END()
