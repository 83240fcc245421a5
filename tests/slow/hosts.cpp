// A host, more cores and skipping may save time, but never change a grade.
#include "judge/program.hpp"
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

BOOST_AUTO_TEST_CASE(python_sees_the_same_in_a_host_as_in_a_fresh_process) {
    const Source source{"a.py", R"(import os, sys
print(sorted(sys.modules), sys.argv, sys.orig_argv, sys.path, sorted(os.environ.items()))
print(list(globals()), __file__, type(__loader__), hash('a'), sys._getframe().f_back, 1 is 1)
import atexit
atexit.register(print, 'at exit')
def depth():
    try: return 1 + depth()
    except RecursionError: return 0
print(depth(), sys.setrecursionlimit(30000), depth())
sys.setrecursionlimit(10**12))"};
    for (const auto& sources : {std::vector{source}, std::vector{source, Source{"b.py", ""}}}) {
        Sandbox sandbox(best_isolation());
        const Program program = python_language().build(sandbox, sources, {});
        const Outcome fresh = sandbox.run(program.job);
        BOOST_TEST(contains(fresh.err, "OverflowError"));
        for (int run = 0; run < 2; ++run) {
            const Outcome hosted = sandbox.run(program.host.value());
            BOOST_TEST(!hosted.channel.empty());
            BOOST_TEST(hosted.out == fresh.out);
            BOOST_TEST(hosted.err == fresh.err);
            BOOST_TEST(hosted.code == fresh.code);
        }
    }
}

BOOST_AUTO_TEST_CASE(python_finds_no_file_of_an_earlier_run) {
    Sandbox sandbox(best_isolation());
    const Contestant contestant{
        find_problem("boj12100"), sandbox,
        python_language().build(sandbox, {{"a.py", "open('mine', 'x')\nprint(2)"}}, {})};
    for (int run = 0; run < 2; ++run) {
        BOOST_TEST(
            !contestant
                 .attempt_quickly(answered(contestant.problem, "", {{.board = {{2}}, .moves = 5}}))
                 .failed());
    }
}

BOOST_AUTO_TEST_CASE(a_program_that_passes_only_in_a_host_is_not_accepted) {
    Sandbox sandbox(best_isolation());
    Contestant contestant{find_problem("swea6109"), sandbox,
                          python_language().build(sandbox, {python_moves()}, {})};
    contestant.program.job.arguments.back() = sandbox.put("crash.py", "1 / 0");
    BOOST_TEST(!contestant.attempt_quickly(make_suite(contestant.problem, 1).front()).failed());
    BOOST_TEST(grade_of(run_suite(contestant, usual_options())).score == 0);
}

BOOST_AUTO_TEST_CASE(endless_recursion_breaks_a_limit) {
    const Source source{"a.py", "import sys\nsys.setrecursionlimit(30000)\ndef f(): f()\nf()"};
    const std::string report = report_of(graded(source, "kattis2048"));
    BOOST_TEST(contains(report, "recursion seems endless"));
    BOOST_TEST(contains(report, "since the program broke a limit"));
}

BOOST_AUTO_TEST_CASE(a_deep_recursion_does_not_hide_a_mistake) {
    BOOST_TEST(diagnosis(graded(sample("tests/cases/bugs/deep_recursion.py"), "kattis2048")) ==
               "wrong_answer merges_twice");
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
    const Attempt attempt = contestant.attempt_quickly(
        answered(contestant.problem, "", {{.board = {{2}}, .moves = 5}}));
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
        "That costs no points"));
}

BOOST_AUTO_TEST_SUITE_END()
