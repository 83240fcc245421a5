#include "tutor/course.hpp"

#include "reference/vocabulary.hpp"
#include "support/test.hpp"
#include "system/paths.hpp"

using namespace kit2048;

BOOST_AUTO_TEST_SUITE(course_tests)

BOOST_AUTO_TEST_CASE(every_anchor_is_filled_with_its_heading) {
    std::vector<Sentence> sentences;
    for (const Chapter& chapter : course().chapters) {
        sentences.insert(sentences.end(),
                         {joined(chapter.hints), chapter.hint_once_started, chapter.afterwards});
    }
    for (const auto& [mistake, hint] : course().hint_for_mistake) {
        sentences.push_back(hint);
    }
    const std::string words = in_words(joined(sentences));
    BOOST_TEST(!contains(words, "{"));
    BOOST_TEST(contains(words, "see \"The real thing\" in chapter 6."));
}

BOOST_AUTO_TEST_CASE(no_section_is_cited_by_its_heading) {
    const std::string file = read_file(data_folder() / "lessons/course.toml");
    for (const Section& section : sections()) {
        BOOST_TEST(!contains(file, "\\\"" + section.heading + "\\\""), section.anchor);
    }
}

BOOST_AUTO_TEST_SUITE_END()
