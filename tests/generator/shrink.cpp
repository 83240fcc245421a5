#include "generator/shrink.hpp"

#include "generator/boards.hpp"
#include "generator/suite.hpp"
#include "reference/mistakes/catalogue.hpp"
#include "reference/problems/answer.hpp"
#include "support/test.hpp"

using namespace kit2048;

namespace {

// From the largest of the suite's failures, which gives shrinking the most to do.
Input shrunk(const std::string& id, const Variant& variant) {
    const Problem& problem = find_problem(id);
    const StillFails fails = [&](const Input& input) {
        return std::ranges::any_of(input, [&](const Case& item) {
            return wrong_answer(variant, item) != right_answer(item);
        });
    };
    const std::vector<Test> suite = make_suite(problem, 1);
    const auto last = std::find_if(suite.rbegin(), suite.rend(), [&](const Test& test) {
        return test.group != timing_group && fails(test.input);
    });
    BOOST_TEST_REQUIRE((last != suite.rend()));
    Input small = shrink(problem, {last->input}, fails, 300);
    BOOST_TEST((fails(small) && is_legal(problem, small)));
    return small;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(shrink_tests)

BOOST_AUTO_TEST_CASE(a_double_merge_ends_at_three_tiles) {
    const Input small = shrunk("super2048", find_mistake("merges_twice").variants.front());
    Line tiles = tiles_of(small.at(0).board.cells());
    std::ranges::sort(tiles);
    BOOST_TEST(small.size() == 1U);
    BOOST_TEST(tiles == (Line{2, 2, 4}));
}

BOOST_AUTO_TEST_CASE(every_mistake_ends_on_a_board_of_four_or_less) {
    for (const char* id : {"boj12100", "super2048"}) {
        for (const Mistake& mistake : catalogue()) {
            if (const auto variants = variants_for(mistake, find_problem(id)); !variants.empty()) {
                BOOST_TEST(shrunk(id, variants.front()).at(0).board.size() <= 4,
                           id << ": " << mistake.id);
                BOOST_TEST(shrunk(id, variants.back()).at(0).board.size() <= 4,
                           id << ": " << mistake.id);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(the_calls_are_bounded_and_a_bug_that_needs_a_large_board_keeps_it) {
    int calls = 0;
    const StillFails only_at_20 = [&](const Input& input) {
        ++calls;
        return input.front().board.size() == 20;
    };
    const Input small =
        shrink(find_problem("super2048"), {{{filled_board(20, 8)}}}, only_at_20, 200);
    BOOST_TEST(calls <= 200);
    BOOST_TEST(small.at(0).board == Board(20));
}

BOOST_AUTO_TEST_SUITE_END()
