#include "cli/reading.hpp"
#include "reference/mistakes/catalogue.hpp"
#include "reference/vocabulary.hpp"
#include "support/grading.hpp"
#include "support/test.hpp"
#include "tools/lessons/figures.hpp"
#include "tools/lessons/listings.hpp"

using namespace kit2048;

BOOST_AUTO_TEST_SUITE(lessons_tests)

BOOST_AUTO_TEST_CASE(every_exercise_has_a_chapter_with_three_hints) {
    BOOST_TEST_REQUIRE(course().chapters.size() == exercises().size());
    for (const Chapter& chapter : course().chapters) {
        BOOST_TEST(chapter.exercise->name == exercises().at(chapter.number - 1).name);
        BOOST_TEST(chapter.hints.size() == 3U);
        BOOST_TEST(
            chapter_text(chapter, false)
                .starts_with(fmt::format("{}. {}\n", chapter.number, in_words(chapter.title))));
    }
}

BOOST_AUTO_TEST_CASE(every_mistake_has_a_hint) {
    for (const Mistake& mistake : catalogue()) {
        BOOST_TEST(course().hint_for_mistake.contains(mistake.id), mistake.id);
    }
}

BOOST_AUTO_TEST_CASE(every_section_that_can_be_cited_is_in_its_chapter_under_its_anchor) {
    for (const Section& section : sections()) {
        BOOST_TEST(contains(read_file(course().chapters.at(section.chapter - 1).lesson),
                            "\n## " + section.heading + "\n"));
        std::string anchor = replace_all(lower_case(section.heading), " ", "-");  // As GitHub does.
        std::erase_if(anchor, [](char sign) { return sign != '-' && std::isalnum(sign) == 0; });
        BOOST_TEST(section.anchor == anchor);
    }
}

BOOST_AUTO_TEST_CASE(every_figure_is_used_and_no_markup_reaches_the_terminal) {
    std::string markdown;
    for (const Chapter& chapter : course().chapters) {
        markdown += read_file(chapter.lesson);
        for (const char* markup : {"<!--", "**", "](", "```", "|---"}) {
            BOOST_TEST(!contains(chapter_text(chapter, false), markup));
        }
    }
    for (const Figure& figure : figures()) {
        BOOST_TEST(contains(markdown, "(figures/" + figure.name + ".svg)"));
    }
}

BOOST_AUTO_TEST_CASE(the_one_character_bug_is_one_character) {
    const std::string right =
        definition_in(sample("reference/solutions/four_directions.cpp").text, "move_right");
    BOOST_TEST(definition_in(sample("lessons/examples/examples.cpp").text, "move_right") ==
               replace_all(right, "row = 0", "row = 1"));
}

BOOST_AUTO_TEST_CASE(the_frame_of_chapter_2_lacks_only_the_move) {
    const Result result = graded(sample("lessons/examples/super2048_frame.cpp"), "boj12208");
    BOOST_TEST(diagnosis(result) == "wrong_answer");
    BOOST_TEST(result.counterexample.value().pictures.at(2).rows ==
               result.counterexample->pictures.at(0).rows);
}

BOOST_AUTO_TEST_SUITE_END()
