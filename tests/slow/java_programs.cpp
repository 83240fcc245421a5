#include "support/whole_programs.hpp"

using namespace kit2048;

BOOST_AUTO_TEST_SUITE(java_programs_tests)

BOOST_AUTO_TEST_CASE(each_starter_fails_and_each_model_answer_passes) {
    check_whole_programs(java_track());
}

BOOST_AUTO_TEST_SUITE_END()
