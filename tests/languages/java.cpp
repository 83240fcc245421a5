#include "diagnose/held_back_output.hpp"
#include "languages/java/source.hpp"
#include "languages/project.hpp"
#include "support/grading.hpp"
#include "support/test.hpp"
#include "support/watched.hpp"

using namespace kit2048;

namespace {

Source java_main(const std::string& body) {
    return {"A.java",
            "import java.io.*; import java.util.*;\nclass A { public static void main(String[] a) "
            "throws Exception {\n" +
                body + "\n} }"};
}

Program built_java(Sandbox& sandbox, const Source& source) {
    return java_language().build(sandbox, {source}, {.milliseconds = 20'000});
}

}  // namespace

BOOST_AUTO_TEST_SUITE(java_tests)

BOOST_AUTO_TEST_CASE(an_errors_column_counts_characters) {
    Sandbox sandbox(best_isolation());
    const Program program = built_java(sandbox, java_main("\t/*😀한*/ int b = lien;"));
    const Complaint error = java_language().compile_error(program);
    BOOST_TEST(in_words(error.message) == "cannot find symbol: variable lien");
    BOOST_TEST(error.place.value().line == 3);
    BOOST_TEST(error.place.value().column == 17);
}

BOOST_AUTO_TEST_CASE(errors_get_their_cure_by_their_code) {
    Sandbox sandbox(best_isolation());
    for (const auto& [body, cure] :
         {std::pair("} void f() { System.in.read();", "throws Exception"),
          std::pair("int a;", "declared twice"), std::pair("} } }", "too soon"),
          std::pair("if (true); {} else {}", "follows no if"),
          std::pair("String s = \"x;", "closing quote"),
          std::pair("system.out.println();", "for a package"),
          std::pair("main(1, 2);", "do not fit")}) {
        const Program program = built_java(sandbox, java_main(body));
        BOOST_TEST(contains(in_words(java_language().compile_error(program).advice), cure),
                   body << program.compilation.out);
    }
}

BOOST_AUTO_TEST_CASE(a_bare_main_runs_or_is_told_which_java_it_needs) {
    const Result result = graded(sample("tests/cases/java/Compact.java"), "swea6109");
    Sandbox sandbox(best_isolation());
    const Program version =
        built_java(sandbox, java_main("System.out.print(Runtime.version().feature());"));
    if (std::stoi(sandbox.run(version.job).out) >= 25) {
        BOOST_TEST(diagnosis(result) == "accepted");
    } else {
        BOOST_TEST(contains(in_words(result.explanation), "needs Java 25"));
    }
}

BOOST_AUTO_TEST_CASE(the_host_leaves_what_it_cannot_repeat_to_a_fresh_process) {
    for (const auto& [body, is_hosted] :
         {std::pair("long n = 1L << 40; Runnable r = () -> System.out.println(n + \"\" + new "
                    "java.awt.Point().x); r.run();",
                    true),
          std::pair("System.out.write('2');", false),
          std::pair("System.setProperty(\"a\", \"b\");", false),
          std::pair("Locale.setDefault(Locale.GERMANY);", false),
          std::pair("Runtime.getRuntime().addShutdownHook(new Thread());", false),
          std::pair("new FileOutputStream(FileDescriptor.out).close();", false),
          std::pair("java.util.concurrent.ForkJoinPool.commonPool();", false)}) {
        Sandbox sandbox(best_isolation());
        const Program program = built_java(sandbox, java_main(body));
        BOOST_TEST_REQUIRE(program.compilation.succeeded(), program.compilation.err);
        BOOST_TEST(sandbox.run(program.host.value()).channel.empty() != is_hosted, body);
    }
}

BOOST_AUTO_TEST_CASE(the_judges_properties_reach_every_kind_of_run) {
    Sandbox sandbox(best_isolation());
    const Source source = java_main(
        R"(System.out.print(System.getProperty("BOJ") + System.getProperty("ONLINE_JUDGE"));)");
    const Program program = build_project(sandbox, java_language(), {source},
                                          {.milliseconds = 20'000}, find_problem("boj12100").judge);
    const Job watched = java_language().build_watched(sandbox, program).job;
    BOOST_TEST(BatchRunner(sandbox, watched, 1).run({{"", at_calls}}).front().out == "11");
    for (const Job& job : {program.job, program.host.value()}) {
        BOOST_TEST(sandbox.run(job).out == "11");
    }
}

BOOST_AUTO_TEST_CASE(a_writer_is_blamed_only_if_nothing_can_flush_it) {
    const std::string writer = "PrintWriter out = new PrintWriter(System.out)";
    for (const auto& [body, is_blamed] :
         {std::pair(writer + "; out.println(2); System.in.close(); System.out.flush();", true),
          std::pair(writer + "; out.println(2); out.flush();", false),
          std::pair(writer + "; out.append('2').close();", false),
          std::pair(writer + "; out.println(2); Objects.hash(out);", false),
          std::pair(writer + ";", false),
          std::pair("try (" + writer + ") { out.println(2); }", false)}) {
        Sandbox sandbox(best_isolation());
        const Program program = built_java(sandbox, java_main(body));
        BOOST_TEST_REQUIRE(program.compilation.succeeded(), program.compilation.err);
        BOOST_TEST(unflushed_java_writer(program).empty() != is_blamed, body);
    }
}

BOOST_AUTO_TEST_CASE(a_writer_that_is_never_flushed_gets_its_cure) {
    Sandbox sandbox(best_isolation());
    const Source source = java_main(
        "BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out)); "
        "bw.write(\"2\");");
    const Contestant contestant{find_problem("boj12100"), sandbox, built_java(sandbox, source)};
    const Attempt attempt =
        contestant.attempt(answered(contestant.problem, "", {{.board = {{2}}, .moves = 5}}));
    BOOST_TEST(contains(in_words(holds_back_output(contestant, {attempt}).value().explanation),
                        "bw.flush()"));
}

BOOST_AUTO_TEST_SUITE_END()
