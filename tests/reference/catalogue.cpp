#include "reference/mistakes/catalogue.hpp"

#include "support/test.hpp"

using namespace kit2048;

namespace {

Line moved_by(const std::string& mistake, const Line& line) {
    const Board board(std::vector<Line>(line.size(), line));
    return rows_of(find_mistake(mistake).variants.front().move(board, Direction::left)).front();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(catalogue_tests)

BOOST_AUTO_TEST_CASE(a_mistake_says_which_part_of_a_program_is_wrong) {
    BOOST_TEST(name_of(find_mistake("merges_twice").cause) == "move");
    BOOST_TEST(name_of(find_mistake("stale_merge_flags").cause) == "state");
    BOOST_TEST(name_of(find_mistake("greedy").cause) == "search");
    BOOST_TEST(name_of(find_mistake("scores_one_corner").cause) == "scoring");
}

BOOST_AUTO_TEST_CASE(wrong_merges_do_what_their_explanations_say) {
    BOOST_TEST(moved_by("never_slides", {0, 2, 2, 4}) == (Line{0, 4, 0, 4}));
    BOOST_TEST(moved_by("loses_tile", {2, 4, 8}) == (Line{4, 8, 0}));
    BOOST_TEST(moved_by("keeps_merged_tile", {2, 2, 2}) == (Line{4, 4, 2}));
    BOOST_TEST(moved_by("skips_a_pair", {2, 4, 4}) == (Line{2, 4, 4}));
    BOOST_TEST(moved_by("merges_round_the_edge", {2, 8, 2}) == (Line{8, 4, 0}));
}

// The searches of wrong moves count on this, and it keeps every tile within an int.
RC_BOOST_PROP(only_a_double_merge_more_than_doubles_the_largest_tile,
              (const Board& board, Direction direction)) {
    for (const Mistake& mistake : catalogue()) {
        for (const Variant& variant : mistake.variants) {
            if (variant.move && mistake.id != "merges_twice") {
                RC_ASSERT(largest_tile(variant.move(board, direction)) <= 2 * largest_tile(board));
            }
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
