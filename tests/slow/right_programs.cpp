#include "support/grading.hpp"
#include "support/shell.hpp"
#include "support/test.hpp"

using namespace kit2048;

namespace {

void check_accepted(const Source& source, const std::string& problem) {
    const Result result = graded(source, problem);
    BOOST_TEST(contains(report_of(result), "accepted on"));
    BOOST_TEST(result.score == 1);
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(right_programs_tests, Shell)

BOOST_AUTO_TEST_CASE(each_problem_accepts_a_right_program) {
    check_accepted(cpp_search(), "boj12100");
    check_accepted(cpp_pruned_search(), "boj12094");
    check_accepted(cpp_moves(), "super2048");
    check_accepted(cpp_moves(), "boj12208");
    check_accepted(python_moves(), "swea6109");
    check_accepted(c_move(), "kattis2048");
}

BOOST_AUTO_TEST_CASE(java_may_have_any_class_name_a_korean_package_and_cp949) {
    Source source = edited(java_search(), "package homework;",
                           "package \xBC\xF7\xC1\xA6; // public class Main {");
    write("풀이 [1].java", replace_all(source.text, "\n", "\r\n"));
    check_accepted(read_source(folder / "풀이 [1].java"), "boj12100");
}

BOOST_AUTO_TEST_CASE(the_encoding_and_the_file_name_do_not_matter) {
    const std::vector<std::pair<std::string, std::string>> files{
        {"-o 숙제 (2).cpp", "// \xC7\xD1\xB1\xDB\n" + cpp_moves().text},
        {"bom.CPP", "\xEF\xBB\xBF" + cpp_moves().text},
        {"wide.cpp.txt", as_utf16(cpp_moves().text)},
        {"really_cpp.c", cpp_moves().text},
        {"no_extension", cpp_moves().text}};
    for (const auto& [name, bytes] : files) {
        write(name, bytes);
        check_accepted(read_source(folder / name), "boj12208");
    }
    write("a.py", "# coding: cp949\n# \xC7\xD1\xB1\xDB\n" + python_moves().text);
    check_accepted(read_source(folder / "a.py"), "swea6109");
}

BOOST_AUTO_TEST_CASE(the_habits_of_right_programs_are_harmless) {
    const std::string habits = R"(int main() {
        volatile char large_local_array[200 << 20];
        large_local_array[0] = 1;
        #ifndef ONLINE_JUDGE
        freopen("input.txt", "r", stdin);
        #endif
        fprintf(stderr, "debugging");
        system("pause");)";
    check_accepted(edited(cpp_moves(), "int main() {", habits), "boj12208");
}

BOOST_AUTO_TEST_CASE(any_standard_that_a_judge_offers_will_do) {
    check_accepted(
        edited(cpp_moves(), "int main() {",
               "#include <vector>\nusing namespace std;\nint size;\nint main() { size = 0;"),
        "boj12208");
    check_accepted(
        edited(cpp_moves(), "int main() {", "consteval int one() { return 1; }\nint main() {"),
        "boj12208");
}

BOOST_AUTO_TEST_CASE(a_harmless_stray_read_passes_and_is_a_warning_when_asked_for) {
    const Source source = edited(cpp_moves(), "memset(merged,",
                                 "volatile int stray = board[0][20 + t % 1]; memset(merged,");
    GradeOptions options = usual_options();
    BOOST_TEST(graded(source, "boj12208", options).warnings.empty());
    options.sanitize = true;
    const Result result = graded(source, "boj12208", options);
    BOOST_TEST(diagnosis(result) == "accepted");
    BOOST_TEST(contains(in_words(result.warnings.at(0)), "index 20 out of bounds"));
}

BOOST_AUTO_TEST_CASE(on_a_timing_board_a_time_out_is_advice_but_a_wrong_answer_fails) {
    const auto on_timing_board = [](const std::string& action) {
        return edited(cpp_pruned_search(), "search(grid, largest, 10);",
                      "if (n == 20 && grid.at[9][9] && grid.at[9][9] < 16) {" + action +
                          "} else search(grid, largest, 10);");
    };
    GradeOptions options = usual_options();
    options.milliseconds = 1500;
    const Result slow =
        graded(on_timing_board("while (clock() < 20 * CLOCKS_PER_SEC) {}"), "boj12094", options);
    BOOST_TEST(slow.score == 1);
    BOOST_TEST(contains(report_of(slow), "ran out of time on"));
    BOOST_TEST(diagnosis(graded(on_timing_board(""), "boj12094")) == "wrong_answer");
}

BOOST_AUTO_TEST_SUITE_END()
