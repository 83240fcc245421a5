// Java's take longer, and are in slow/java_programs.cpp.
#include "support/whole_programs.hpp"

using namespace kit2048;

BOOST_AUTO_TEST_SUITE(programs_tests)

BOOST_AUTO_TEST_CASE(each_starter_fails_and_each_model_answer_passes) {
    for (const Track* track : tracks()) {
        if (track != &java_track()) {
            check_whole_programs(*track);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
