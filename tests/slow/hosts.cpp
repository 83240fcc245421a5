// A host, more cores and skipping may save time, but never change a grade.
#include "judge/contestant.hpp"
#include "support/grading.hpp"
#include "support/test.hpp"

using namespace kit2048;

namespace {

Source java_after(const std::string& statements) {
    return edited(java_search(), "main(String[] args) {", "main(String[] args) { " + statements);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(hosts_tests)

BOOST_AUTO_TEST_CASE(each_run_in_a_host_has_fresh_statics_streams_and_input) {
    const Source java{
        "A.java",
        "class A { static int runs; public static void main(String[] a) throws Exception {"
        "int first = System.in.read(); System.in.close();"
        "new Thread(() -> { System.out.print(++runs + \" \" + first); System.out.close(); "
        "}).start(); } }"};
    const Source python{"a.py",
                        "import sys\nsys.runs = getattr(sys, 'runs', 0) + 1\n"
                        "if __name__ == '__main__': print(sys.runs, ord(open(0).read()), end='')"};
    for (const Source& source : {java, python}) {
        Sandbox sandbox(best_isolation());
        Job job = language_of(source)->build(sandbox, {source}, {}).host.value();
        for (const char letter : {'a', 'b', 'c'}) {
            job.input = {letter};
            const Outcome outcome = sandbox.run(job);
            BOOST_TEST(outcome.out == fmt::format("1 {:d}", letter));
            BOOST_TEST((outcome.succeeded() && !outcome.channel.empty()));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_program_that_fails_only_in_a_host_is_accepted) {
    const GradeOptions options{.isolation = best_isolation(), .jobs = 2};
    BOOST_TEST(
        diagnosis(graded(java_after("if (System.setProperty(\"ran\", \"\") != null) return;"),
                         "boj12100", options)) == "accepted");
}

BOOST_AUTO_TEST_CASE(an_exit_in_a_host_is_tried_again_in_a_fresh_process) {
    const Source source{"A.java",
                        "class A { public static void main(String[] a) { System.out.println(2); "
                        "System.exit(0); } }"};
    Sandbox sandbox(best_isolation());
    const Contestant contestant{find_problem("boj12100"), sandbox,
                                java_language().build(sandbox, {source}, {})};
    const Attempt attempt =
        contestant.attempt_quickly(answered("", {{.board = {{2}}, .moves = 5}}));
    BOOST_TEST((!attempt.failed() && !attempt.was_hosted));
}

BOOST_AUTO_TEST_CASE(the_report_is_the_same_on_any_number_of_cores) {
    const Source source = edited(cpp_moves(), "dr + dc > 0", "dc > 0");
    BOOST_TEST(report_of(graded(source, "boj12208", {.isolation = best_isolation(), .jobs = 3})) ==
               report_of(graded(source, "boj12208")));
}

BOOST_AUTO_TEST_CASE(a_slow_program_that_has_failed_is_not_run_to_the_end) {
    const Source slow{
        "a.c",
        "#include <time.h>\nint main() { while (clock() < CLOCKS_PER_SEC / 10) {} puts(\"2\"); }"};
    BOOST_TEST(contains(
        report_of(graded(slow, "boj12100", {.isolation = best_isolation(), .milliseconds = 300})),
        "tests were not run"));
}

BOOST_AUTO_TEST_SUITE_END()
