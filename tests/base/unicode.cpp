#include "base/unicode.hpp"

#include "support/test.hpp"
#include "system/style.hpp"

using namespace kit2048;

BOOST_AUTO_TEST_SUITE(unicode_tests)

BOOST_AUTO_TEST_CASE(width_is_counted_in_columns) {
    BOOST_TEST(visible_width("2048…") == 5U);
    BOOST_TEST(visible_width("한글") == 4U);
    BOOST_TEST(visible_width("e\u0301") == 1U);
    BOOST_TEST(visible_width(styled("한 m", Style::good, true)) == 4U);
    BOOST_TEST(visible_width("\xFF\xED") == 2U);
}

BOOST_AUTO_TEST_CASE(padding_aligns_columns_and_cuts_nothing) {
    BOOST_TEST(padded("한글", 6) == "한글  ");
    BOOST_TEST(padded("tile", 6) == "tile  ");
    BOOST_TEST(padded("한글", 3) == "한글");
}

BOOST_AUTO_TEST_CASE(hangul_wraps_at_80_columns) {
    const std::string wide = replace_all(std::string(20, '.'), ".", "한");
    BOOST_TEST(wrapped(wide + " " + wide, "") == wide + "\n" + wide + "\n");
}

BOOST_AUTO_TEST_CASE(letters_that_macos_splits_are_joined) {
    BOOST_TEST(with_hangul_composed("\u1112\u1161\u11AB\u1100\u1173.c") == "한그.c");
    BOOST_TEST(with_hangul_composed("Rene\u0301") == "Ren\u00E9");
    BOOST_TEST(with_hangul_composed("\xFF.c") == "\xFF.c");
    BOOST_TEST(with_hangul_composed("").empty());
}

BOOST_AUTO_TEST_SUITE_END()
