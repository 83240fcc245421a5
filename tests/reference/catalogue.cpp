#include "reference/mistakes/catalogue.hpp"

#include "support/test.hpp"

using namespace kit2048;

BOOST_AUTO_TEST_SUITE(catalogue_tests)

BOOST_AUTO_TEST_CASE(a_mistake_says_which_part_of_a_program_is_wrong) {
    BOOST_TEST(name_of(find_mistake("merges_twice").cause) == "move");
    BOOST_TEST(name_of(find_mistake("stale_merge_flags").cause) == "state");
    BOOST_TEST(name_of(find_mistake("greedy").cause) == "search");
    BOOST_TEST(name_of(find_mistake("scores_one_corner").cause) == "scoring");
}

BOOST_AUTO_TEST_SUITE_END()
