#include "base/encoding.hpp"
#include "generator/generate.hpp"
#include "reference/problems/answer.hpp"
#include "reference/problems/read.hpp"
#include "reference/problems/validate.hpp"
#include "reference/problems/write.hpp"
#include "support/test.hpp"

using namespace kit2048;

namespace {

Input read_text(const std::string& id, const std::string& text) {
    return read_input(find_problem(id), decode_text(text), "in.txt");
}

std::string violation(const std::string& id, const std::string& text) {
    std::istringstream in(text);
    return in_words(violation_in(find_problem(id), in).value_or(std::string("valid")));
}

const std::string clean = "1\n2 left\n2 2\n0 4\n";

}  // namespace

BOOST_AUTO_TEST_SUITE(reading_tests)

BOOST_AUTO_TEST_CASE(each_problem_has_its_own_output) {
    const auto solved = [](const std::string& id, const std::string& text) {
        const Input input = read_text(id, text);
        return output_text(find_problem(id), input, correct_answers(find_problem(id), input));
    };
    BOOST_TEST(solved("super2048", clean) == "Case #1:\n4 0\n4 0\n");
    BOOST_TEST(solved("boj12209", clean) == "Case #1:\n4 0\n4 0\n");
    BOOST_TEST(solved("swea6109", clean) == "#1\n4 0\n4 0\n");
    BOOST_TEST(solved("kattis2048", "2 0 0 0\n2 0 0 0\n0 0 0 0\n0 0 0 8\n1\n") ==
               "4 0 0 8\n0 0 0 0\n0 0 0 0\n0 0 0 0\n");
    BOOST_TEST(solved("boj12100", "3\n2 4 2\n16 0 8\n0 0 0\n") == "16\n");
    BOOST_TEST(solved("boj12094", "3\n2 4 2\n16 0 8\n0 0 0\n") == "32\n");
}

BOOST_AUTO_TEST_CASE(a_file_as_people_save_it_reads_like_a_clean_one) {
    for (const std::string& text :
         {replace_all(clean, "\n", "\r\n"), replace_all(clean, "\n", "\r"), "\xEF\xBB\xBF" + clean,
          as_utf16(clean), replace_all(clean, " ", "\t"), replace_all(clean, " ", ", "),
          replace_all(clean, " ", "\u00A0"), replace_all(clean, " ", "\xA0"),
          replace_all(clean, "\n", "  \n\n"), clean.substr(0, clean.size() - 1),
          replace_all(clean, "left", "LEFT")}) {
        BOOST_TEST((read_text("super2048", text) == read_text("super2048", clean)),
                   printable(text));
    }
}

BOOST_AUTO_TEST_CASE(an_error_names_the_file_the_line_and_the_cause) {
    const std::vector<std::array<std::string, 3>> bad{
        {"boj12100", "2\n2 2\n2\n", "line 3: expected 2 values for row 2"},
        {"boj12100", "2\n2 3\n2 2\n", "line 2: '3' is not a tile"},
        {"boj12100", "1\n2097152\n", "line 2: '2097152' is not a tile"},
        {"boj12100", "99999999999\n", "line 1: the size N must be a number from 1 to 32"},
        {"boj12100", "1\n2\n\nthanks\n", "line 4: leftover text"},
        {"boj12100", "", "line 1: the input ends"},
        {"boj12100", "1\n\x1B[2J\n", "line 2: '\\x1b[2J'"},
        {"boj12100", std::string(2 << 20, '1'), "line 1: this line is longer than a megabyte"},
        {"super2048", "2\n1 up\n2\n",
         "line 4: the input ends, but the size N and the direction of case 2"},
        {"super2048", "100001\n", "line 1: the number of cases T"},
        {"super2048", "1\n1 north\n2\n", "line 2: the direction must be"}};
    for (const auto& row : bad) {
        BOOST_TEST(contains(error_from([&] { read_text(row[0], row[1]); }), "in.txt, " + row[2]));
    }
}

RC_BOOST_PROP(what_is_generated_is_valid_and_reads_back, (Seed seed)) {
    for (const Problem& problem : problems()) {
        const Input input = generate_input(problem, {.family = "uniform"}, seed, 0);
        RC_ASSERT(violation(problem.id, input_text(problem, input)) == "valid");
        RC_ASSERT(read_text(problem.id, input_text(problem, input)) == input);
    }
}

BOOST_AUTO_TEST_CASE(validation_is_strict_and_names_the_column) {
    const std::vector<std::array<std::string, 3>> bad{
        {"boj12100", "2\n2  2\n2 2\n", "line 2, column 3"},
        {"boj12100", "1\n2 \n", "line 2, column 2"},
        {"boj12100", "1\n2", "line 2, column 2"},
        {"boj12100", "1\n2\n\n", "line 3, column 1"},
        {"boj12100", "1\n02\n", "leading zero"},
        {"boj12100", "1\r\n2\r\n", "carriage return"},
        {"boj12100", "1\n0\n", "at least one tile"},
        {"boj12100", "1\n2048\n", "from 2 to 1024"},
        {"boj12100", "21\n", "from 1 to 20"},
        {"boj12208", "1\n5 up\n", "from 1 to 4"},
        {"super2048", "1\n1 UP\n2\n", "line 2, column 3"}};
    for (const auto& [id, text, cause] : bad) {
        BOOST_TEST(contains(violation(id, text), cause));
    }
    BOOST_TEST(violation("super2048", "1\n1 up\n0\n") == "valid");
}

BOOST_AUTO_TEST_CASE(text_is_decoded_however_it_was_saved) {
    BOOST_TEST(decode_text("\xC7\xD1\xB1\xDB\r\n") == "한글\n");
    BOOST_TEST(decode_text("\xFF\xFE\x5C\xD5") == "한");
    BOOST_TEST(decode_text("\xFE\xFF\xD5\x5C") == "한");
    BOOST_TEST(decode_text("Ren\xE9 O\x92Neil, \x80") == "René O’Neil, €");
    BOOST_TEST(decode_text(encode_utf16("한 😀\r\n")) == "한 😀\n");
}

RC_BOOST_PROP(any_bytes_are_decoded, (const std::string& bytes)) {
    RC_ASSERT(is_utf8(decode_text(bytes)));
}

RC_BOOST_PROP(any_bytes_become_harmless_text, (const std::string& bytes)) {
    const std::string text = printable(bytes + "\x1B\xC2\x9B");
    RC_ASSERT(is_utf8(text));
    RC_ASSERT(text.find_first_of("\x1B\r\b") == std::string::npos &&
              text.find("\xC2\x9B") == std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()
