#include "tutor/course.hpp"

#include "reference/vocabulary.hpp"
#include "support/test.hpp"
#include "system/paths.hpp"

using namespace kit2048;

BOOST_AUTO_TEST_SUITE(course_tests)

BOOST_AUTO_TEST_CASE(every_anchor_is_filled_and_every_function_is_spelt_for_the_track) {
    std::string patterns;
    for (const CourseStep* step : steps()) {
        BOOST_TEST_REQUIRE(step->hints.size() == 3U);
        patterns += step->task + step->hint_once_started + step->afterwards + step->hints[0] +
                    step->hints[1] + step->hints[2];
    }
    for (const auto& [mistake, hint] : course().hint_for_mistake) {
        patterns += hint;
    }
    const std::string words = in_words(worded(patterns, java_track()));
    BOOST_TEST(!contains(words, "{"));
    BOOST_TEST(contains(words, "see \"The real thing\" in chapter 6."));
    BOOST_TEST((contains(words, "pushDown") && !contains(words, "push_down")));
}

BOOST_AUTO_TEST_CASE(only_the_eight_exercises_carry_points) {
    double total = 0;
    for (const SetExercise& set : course_assignment().exercises) {
        total += set.points;
    }
    BOOST_TEST(course_assignment().exercises.size() == 8U);
    BOOST_TEST(total == 100);
}

BOOST_AUTO_TEST_CASE(no_section_is_cited_by_its_heading) {
    const std::string file = read_file(data_folder() / "lessons/course.toml");
    for (const Section& section : sections()) {
        BOOST_TEST(!contains(file, "\\\"" + section.heading + "\\\""), section.anchor);
    }
}

BOOST_AUTO_TEST_SUITE_END()
