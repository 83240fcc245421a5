#include "languages/language.hpp"
#include "support/test.hpp"

using namespace kit2048;

BOOST_AUTO_TEST_SUITE(python_syntax_tests)

BOOST_AUTO_TEST_CASE(an_error_gets_its_cure_and_its_column) {
    const std::vector<std::tuple<std::string, int, std::string>> slips{
        {"i++", 4, "i += 1"},
        {"a[i--] = 0", 6, "i -= 1"},
        {"칸++ ; b = 1", 5, "i += 1"},
        {"if 가 && b: pass", 7, "words and, or and not"},
        {"print(a || b)", 10, "words and, or and not"},
        {"print x", 1, "print(x)"},
        {"a = [1, 2", 5, "no partner"},
        {"a = f(1))", 9, "closes nothing"},
        {"a = f(b[1)]", 10, "another kind"},
        {"a = 'b", 5, "same kind of quote"},
        {"a = '''b", 5, "same kind of quote"}};
    for (const auto& [code, column, cure] : slips) {
        BOOST_TEST_CONTEXT(code) {
            Sandbox sandbox(best_isolation());
            const Program program =
                python_language().build(sandbox, {{"a.py", "i = 0\n" + code + "\n"}}, {});
            const Complaint error = python_language().compile_error(program);
            BOOST_TEST(error.place.value().line == 2);
            BOOST_TEST(error.place.value().column == column);
            BOOST_TEST(contains(in_words(error.advice), cure));
        }
    }
}

BOOST_AUTO_TEST_CASE(an_operator_away_from_the_error_is_not_blamed) {
    Sandbox sandbox(best_isolation());
    const Program program = python_language().build(sandbox, {{"a.py", "a = 'i++ &&' b\n"}}, {});
    BOOST_TEST(python_language().compile_error(program).advice.empty());
}

BOOST_AUTO_TEST_SUITE_END()
