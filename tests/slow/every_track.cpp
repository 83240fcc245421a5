// judge/exercises.cpp proves the same of C++.
#include "grading/grading.hpp"
#include "grading/starters.hpp"
#include "support/grading.hpp"
#include "support/shell.hpp"
#include "support/test.hpp"

using namespace kit2048;

BOOST_AUTO_TEST_SUITE(every_track_tests)

BOOST_AUTO_TEST_CASE(each_stub_fails_and_each_solution_passes) {
    for (const Track* track : {&java_track(), &python_track()}) {
        for (const Exercise& exercise : exercises()) {
            const Result stub =
                grade_exercise(stub_of(exercise, *track), exercise, usual_options());
            BOOST_TEST((stub.verdict == Verdict::wrong_answer && stub.score == 0), report_of(stub));
            const Result solution =
                grade_exercise(solution_in(*track, exercise.name), exercise, usual_options());
            BOOST_TEST((solution.verdict == Verdict::accepted), report_of(solution));
            BOOST_TEST(std::ranges::all_of(solution.laws, &LawResult::held));
        }
    }
}

BOOST_FIXTURE_TEST_CASE(the_java_starters_and_answers_build_for_java_8, Shell) {
    for (const std::string set : {"student", "reference/solutions"}) {
        const Ran ran = run("set=\"$CHECKOUT\"/" + set + R"(/java
            javac --release 8 -d . "$CHECKOUT"/reference/java/{,game/}*.java \
                "$set"/{,programs/}*.java)");
        BOOST_TEST(ran.status == 0, ran.err);
    }
}

BOOST_AUTO_TEST_SUITE_END()
