// A beginner's usual errors get advice, from what the real tools say.
#include "diagnose/crash.hpp"
#include "languages/language.hpp"
#include "support/grading.hpp"
#include "support/test.hpp"

using namespace kit2048;

namespace {

// Code, and a part of the advice on it.
using Slips = std::vector<std::pair<std::string, std::string>>;

Program built(Sandbox& sandbox, const Language& language, const std::string& text) {
    return language.build(sandbox, {{"mine" + language.extensions.front(), text}},
                          {.milliseconds = 10'000, .memory_mb = 128, .stack_mb = 64});
}

// Each slip takes the place of BODY in the frame.
void check_errors(const Language& language, const std::string& frame, const Slips& slips) {
    for (const auto& [code, advice] : slips) {
        Sandbox sandbox(best_isolation());
        const Diagnosis diagnosis =
            diagnose_unbuilt(built(sandbox, language, replace_all(frame, "BODY", code)));
        BOOST_TEST_INFO(in_words(diagnosis.details));
        BOOST_TEST(contains(in_words(diagnosis.explanation), advice));
    }
}

void check_crashes(const Language& language, const Slips& slips) {
    for (const auto& [code, advice] : slips) {
        Sandbox sandbox(best_isolation());
        const Program program = built(sandbox, language, code);
        BOOST_TEST(contains(in_words(crash_advice(sandbox.run(program.job), program)), advice));
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(beginners_tests)

BOOST_AUTO_TEST_CASE(errors_in_an_exercise_are_told_in_its_own_names) {
    const Slips slips{{"vector<int> tiles;", "write std::vector"},
                      {"board[0][0];", "board.at(row, column)"},
                      {"line[0] *= 2;", "copy that is not const"},
                      {"line.push_back(2);", "copy that is not const"},
                      {"board.at(0, 0) = 2;", "copy that is not const"},
                      {"return;", "give back a value"},
                      {"line.append(2);", "nothing of this name"},
                      {"int n = board.size;", "size(), and not size"},
                      {"if (0 < line.size) {}", "size(), and not size"}};
    for (const auto& [code, advice] : slips) {
        const std::string report = report_of(
            graded_exercise({"merge_line.cpp",
                             "#include \"reference/exercises.hpp\"\nnamespace kit2048 {\n"
                             "Line merge_line(const Line& line) {\nconst Board board(2);\n" +
                                 code + "\nreturn line;\n}\n}\n"}));
        BOOST_TEST(contains(report, advice));
        for (const char* raw : {"std::vector<", "allocator", "kit2048::", "{aka"}) {
            BOOST_TEST(!mentions(report, raw), report);
        }
    }
}

BOOST_AUTO_TEST_CASE(errors_in_cpp) {
    check_errors(cpp_language(), "int main() {\nint tile = 2;\nBODY\nreturn 0;\n}\n",
                 {{"tiel = 4;", "spelling"},
                  {"tile = 4", "semicolon"},
                  {"int top = 4", "semicolon"},
                  {"if (tile) {", "still open"},
                  {"}", "a } too many"}});
}

BOOST_AUTO_TEST_CASE(errors_in_java) {
    check_errors(java_language(),
                 "class A {\nint best;\nstatic int f(int[] line) {\nBODY\n}\n"
                 "public static void main(String[] a) {}\n}\n",
                 {{"Arrays.fill(line, 0); return 0;", "import java.util.Arrays;"},
                  {"return line.length();", "three ways"},
                  {"return lien[0];", "spelling"},
                  {"", "needs a return"},
                  {"return best;", "as static too"},
                  {"return 0", "semicolon"},
                  {"return line;", "int[] a line"}});
}

BOOST_AUTO_TEST_CASE(a_java_error_takes_no_symbol_from_a_later_one) {
    Sandbox sandbox(best_isolation());
    const Program program =
        built(sandbox, java_language(), "class A {\nint a = \"\";\nint b = unknown;\n}\n");
    BOOST_TEST(in_words(java_language().compile_error(program).message) ==
               "incompatible types: String cannot be converted to int");
}

BOOST_AUTO_TEST_CASE(errors_in_python) {
    check_errors(python_language(), "BODY\n",
                 {{"if 1:\npass", "indented further"},
                  {"a = 1\n  b = 2", "same column"},
                  {"if 1:\n\ta = 1\n        b = 2", "tabs and spaces"},
                  {"if 1\n    pass", "ends in a colon"},
                  {"if a = 1:\n    pass", "write =="},
                  {"print((1)", "no partner"}});
}

BOOST_AUTO_TEST_CASE(crashes) {
    check_crashes(python_language(), {{"print(tiel)", "spelling"},
                                      {"[][0] = 2", "ends at index n - 1"},
                                      {"[].reverse()[0]", "is None"},
                                      {"a = (1,)\na[0] = 2", "list(...)"},
                                      {"a = 0\ndef f():\n    a += 1\nf()", "global or nonlocal"}});
    check_crashes(java_language(),
                  {{"class A { public static void main(String[] a) { a[0] = null; } }",
                    "indices 0 to n - 1"}});
}

BOOST_AUTO_TEST_SUITE_END()
