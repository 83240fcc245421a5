#include "grading/points.hpp"

#include "support/test.hpp"

using namespace kit2048;

namespace {

Marked part(const std::string& name, double score, double points = 100) {
    return {{{score == 1 ? Verdict::accepted : Verdict::wrong_answer, score}, {}, name}, points};
}

std::string arithmetic(const std::vector<Marked>& parts, const Scoring& scoring,
                       bool is_late = false) {
    return in_words(joined(points_for(parts, scoring, is_late).arithmetic));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(points_tests)

BOOST_AUTO_TEST_CASE(the_parts_share_the_total_and_late_work_loses_a_share) {
    const std::vector parts{part("a", 1, 10), part("b", 0.5, 30)};
    const Scoring scoring{.total = 20, .late_penalty = 0.1};
    BOOST_TEST(points_for(parts, scoring, false).earned == 12.5);
    BOOST_TEST(arithmetic(parts, scoring, true) ==
               "a: 1 × 5 = 5. b: 0.5 × 15 = 7.5. Late: 0.1 × 12.5 = 1.25 is taken off. "
               "Points: 11.25 of 20.");
}

BOOST_AUTO_TEST_CASE(thirds_add_up_to_the_whole) {
    BOOST_TEST(points_for({part("a", 1), part("b", 1), part("c", 1)}, {}, false).earned == 100);
}

BOOST_AUTO_TEST_CASE(all_or_nothing_holds_for_each_part) {
    BOOST_TEST(arithmetic({part("a", 1), part("b", 0.85)}, {.all_or_nothing = true}) ==
               "a: 1 × 50 = 50. b: 0 of 50, since it must pass every test to earn any. "
               "Points: 50 of 100.");
}

BOOST_AUTO_TEST_CASE(a_slip_earns_its_share_only_over_correct_answers_and_never_costs) {
    Marked slip = part("a", 0.4);
    slip.result.slip = "debug_prints";
    BOOST_TEST(points_for({slip}, {.slip_share = 0.9}, false).earned == 40);
    slip.result.correct_beneath_slip = true;
    BOOST_TEST(points_for({slip}, {.slip_share = 0.9}, false).earned == 90);
    BOOST_TEST(points_for({slip}, {.slip_share = 0.2}, false).earned == 40);
    BOOST_TEST(points_for({slip}, {.all_or_nothing = true, .slip_share = 0.2}, false).earned == 20);
}

BOOST_AUTO_TEST_SUITE_END()
