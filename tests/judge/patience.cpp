#include "judge/patience.hpp"

#include "judge/program.hpp"
#include "support/test.hpp"

using namespace kit2048;

namespace {

// What comes of a program that takes `milliseconds` for each test, and gets these verdicts.
ProgramEvidence evidence_of(const char* problem, int milliseconds,
                            const std::function<Verdict(const Test&)>& verdict_on) {
    ProgramEvidence evidence{make_suite(find_problem(problem), 1)};
    std::erase_if(evidence.scored, [](const Test& test) { return test.group == timing_group; });
    const Program program{&python_language(),
                          {},
                          Outcome(),
                          Job{.arguments = {}, .limits = Limits{.milliseconds = 3000}}};
    Patience patience(program);
    for (const Test& test : evidence.scored) {
        if (patience.allows(test)) {
            const Verdict verdict = verdict_on(test);
            const Outcome outcome{
                .ending = verdict == Verdict::time_limit ? Ending::time_limit : Ending::exited,
                .milliseconds = milliseconds};
            evidence.attempts.push_back({test, verdict, outcome});
            patience.note(evidence.attempts.back());
        }
    }
    return evidence;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(patience_tests)

BOOST_AUTO_TEST_CASE(one_bug_gets_one_score_at_any_speed) {
    for (const int milliseconds : {1, 120, 2900}) {
        const Grade grade = grade_of(evidence_of("boj12100", milliseconds, [](const Test& test) {
            return test.input.front().board.size() == 1 ? Verdict::wrong_answer : Verdict::accepted;
        }));
        BOOST_TEST(grade.score == 0.85);
        BOOST_TEST(!grade.timed_out);
    }
}

BOOST_AUTO_TEST_CASE(lost_groups_get_a_few_tests_if_slow_and_all_if_quick) {
    const auto wrong = [](const Test&) { return Verdict::wrong_answer; };
    const ProgramEvidence slow = evidence_of("boj12100", 2900, wrong);
    BOOST_TEST(slow.attempts.size() == grade_of(slow).groups.size() + tests_owed_to_diagnosis);
    BOOST_TEST(evidence_of("boj12100", 1, wrong).not_run() == 0);
}

BOOST_AUTO_TEST_CASE(a_hang_costs_what_a_wrong_answer_would_and_one_wait_a_group) {
    for (const Direction first : all_directions) {
        for (const Direction second : all_directions) {
            const auto failing_with = [&](Verdict verdict) {
                return grade_of(evidence_of("kattis2048", 1, [&](const Test& test) {
                    const Direction direction = test.input.front().direction;
                    return direction == first || direction == second ? verdict : Verdict::accepted;
                }));
            };
            const Grade grade = failing_with(Verdict::time_limit);
            BOOST_TEST(grade.score == failing_with(Verdict::wrong_answer).score);
            BOOST_TEST(grade.timed_out);
            for (const Group& group : grade.groups) {
                BOOST_TEST(group.failed() <= 1);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_program_that_never_ends_is_given_up) {
    const auto hang = [](const Test&) { return Verdict::time_limit; };
    BOOST_TEST(std::ssize(evidence_of("kattis2048", 3000, hang).attempts) ==
               most_groups_without_an_end);
}

BOOST_AUTO_TEST_CASE(a_time_out_in_a_lost_group_does_not_bear_on_the_score) {
    int runs = 0;
    const Grade grade = grade_of(evidence_of("boj12100", 1, [&](const Test&) {
        ++runs;
        return runs > 2 ? Verdict::accepted
                        : (runs == 1 ? Verdict::wrong_answer : Verdict::time_limit);
    }));
    BOOST_TEST(grade.groups.front().failed() == 2);
    BOOST_TEST(!grade.timed_out);
}

BOOST_AUTO_TEST_SUITE_END()
