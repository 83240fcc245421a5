#include "diagnose/naming.hpp"

#include "generator/suite.hpp"
#include "reference/mistakes/catalogue.hpp"
#include "reference/problems/answer.hpp"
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
    const Mistake* const mistake = identify_mistake(observations, probe);
    return mistake != nullptr ? mistake->id : "nothing";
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

BOOST_AUTO_TEST_SUITE_END()
