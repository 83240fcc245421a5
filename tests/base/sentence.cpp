#include "base/sentence.hpp"

#include "base/unicode.hpp"
#include "support/test.hpp"

using namespace kit2048;

BOOST_AUTO_TEST_SUITE(sentence_tests)

BOOST_AUTO_TEST_CASE(arguments_are_found_by_name_and_may_be_sentences) {
    const Sentence tiles = say_counted(1, "{count} tile", "{count} tiles");
    BOOST_TEST(in_words(say("{b}, {a}, {b}", {{"a", tiles}, {"b", 7}})) == "7, 1 tile, 7");
    BOOST_TEST(in_words(say_counted(0, "{count} tile", "{count} tiles")) == "0 tiles");
}

RC_BOOST_PROP(a_students_text_is_never_taken_for_a_template, (const std::string& around)) {
    const std::string text = around + "{other}" + around;
    RC_ASSERT(in_words(say("{text}", {{"text", text}, {"other", 1}})) == text);
}

BOOST_AUTO_TEST_CASE(lists_and_sequences_have_no_stray_separators) {
    BOOST_TEST(in_words(listed({1})) == "1");
    BOOST_TEST(in_words(listed({1, 2, 3})) == "1, 2 and 3");
    BOOST_TEST(in_words(joined({{}, say("One."), {}, say("Two.")})) == "One. Two.");
    BOOST_TEST(in_words(joined({in_column(1, 3), 2}, "")) == "1  2");
    BOOST_TEST(joined({Sentence(), std::string()}).empty());
}

BOOST_AUTO_TEST_SUITE_END()
