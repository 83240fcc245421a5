#include "diagnose/naming.hpp"

#include <set>

#include "generator/boards.hpp"
#include "generator/suite.hpp"
#include "reference/mistakes/catalogue.hpp"
#include "reference/problems/answer.hpp"
#include "reference/solver/solver.hpp"
#include "support/test.hpp"

using namespace kit2048;

namespace {

std::string name_given_to(const Variant& variant, const std::vector<Test>& suite) {
    const Probe probe = [&](const Case& item) {
        return Observation{item, right_answer(item), wrong_answer(variant, item)};
    };
    std::vector<Observation> observations;
    for (const Test& test : suite) {
        if (test.input.front().board.size() <= 4) {
            std::ranges::transform(test.input, std::back_inserter(observations), probe);
        }
    }
    const Mistake* const mistake = identify_mistake(
        usual_problem({1, 20}, observations.front().item.moves), observations, probe);
    return mistake != nullptr ? mistake->id : "nothing";
}

int best_within_moves(const Board& board, int moves) {
    return best_within(board, moves);
}

// A program that scores only at full depth, but gives boards of these sizes to `special`.
std::string name_with_special_case(const std::set<int>& sizes, const Search& special) {
    const Search usual = find_mistake("scores_only_at_full_depth").variants.front().search;
    const Search search = [&](const Board& board, int moves) {
        return (sizes.contains(board.size()) ? special : usual)(board, moves);
    };
    return name_given_to({.name = "", .search = search}, make_suite(find_problem("boj12100"), 1));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(naming_tests)

// Two mistakes that always answer alike would leave each other without a name.
BOOST_AUTO_TEST_CASE(each_mistake_can_be_told_from_all_the_others) {
    for (const char* id : {"boj12100", "kattis2048"}) {
        const std::vector<Test> suite = make_suite(find_problem(id), 1);
        for (const Mistake& mistake : catalogue()) {
            if (const auto variants = variants_for(mistake, find_problem(id)); !variants.empty()) {
                BOOST_TEST(name_given_to(variants.front(), suite) == mistake.id);
                BOOST_TEST(name_given_to(variants.back(), suite) == mistake.id);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_name_survives_one_tiny_size_that_is_answered_correctly) {
    BOOST_TEST(name_with_special_case({1}, best_within_moves) == "scores_only_at_full_depth");
    BOOST_TEST(name_with_special_case({2}, best_within_moves) == "scores_only_at_full_depth");
}

BOOST_AUTO_TEST_CASE(any_other_special_case_costs_the_name) {
    BOOST_TEST(name_with_special_case({1}, [](const Board&, int) { return 3; }) == "nothing");
    BOOST_TEST(name_with_special_case({3}, best_within_moves) == "nothing");
    BOOST_TEST(name_with_special_case({1, 2}, best_within_moves) == "nothing");
}

// Twenty moves on this board would take hours, and must neither be tried nor be taken on trust.
BOOST_AUTO_TEST_CASE(a_variant_is_not_named_for_a_case_that_is_too_deep_for_it) {
    Random random(1);
    const Case item{.board = random_board(random, 20, 90, 1024), .moves = 10};
    const Probe probe = [](const Case& asked) { return Observation{asked, {2}, Answer{3}}; };
    const auto is_deep = [](const Mistake& mistake) { return mistake.id == "twice_the_moves"; };
    BOOST_TEST(identify_mistake(usual_problem({1, 20}, item.moves), {probe(item)}, probe,
                                is_deep) == nullptr);
}

BOOST_AUTO_TEST_SUITE_END()
