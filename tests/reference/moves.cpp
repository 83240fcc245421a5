#include "generator/boards.hpp"
#include "reference/laws.hpp"
#include "reference/methods.hpp"
#include "reference/mistakes/catalogue.hpp"
#include "reference/symmetry.hpp"
#include "support/test.hpp"

using namespace kit2048;

namespace {

// The rules once more, sharing nothing with the reference: a run of k equal tiles gives k / 2
// doubles.
Line merged_by_runs(const Line& line) {
    const Line tiles = tiles_of(line);
    Line merged;
    for (auto run = tiles.begin(); run != tiles.end();) {
        const auto end = std::find_if(run, tiles.end(), [&](int tile) { return tile != *run; });
        merged.insert(merged.end(), (end - run) / 2, 2 * *run);
        merged.insert(merged.end(), (end - run) % 2, *run);
        run = end;
    }
    merged.resize(line.size());
    return merged;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(moves_tests)

BOOST_AUTO_TEST_CASE(a_worked_example_in_each_direction) {
    const Board board{{2, 2, 4}, {0, 4, 4}, {2, 0, 8}};
    for (const Method& method : methods()) {
        BOOST_TEST(method.move(board, Direction::left) == (Board{{4, 4, 0}, {8, 0, 0}, {2, 8, 0}}));
        BOOST_TEST(method.move(board, Direction::up) == (Board{{4, 2, 8}, {0, 4, 8}, {0, 0, 0}}));
        BOOST_TEST(method.move(board, Direction::right) ==
                   (Board{{0, 4, 4}, {0, 0, 8}, {0, 2, 8}}));
        BOOST_TEST(method.move(board, Direction::down) == (Board{{0, 0, 0}, {0, 2, 8}, {4, 4, 8}}));
    }
    BOOST_TEST(rotate_clockwise({{2, 4}, {8, 16}}) == (Board{{8, 2}, {16, 4}}));
}

BOOST_AUTO_TEST_CASE(every_line_of_up_to_seven_cells_by_every_method) {
    for (int length = 1; length <= 7; ++length) {
        const std::vector<Line> lines = every_line(length, {0, 2, 4, 8, 16});
        for (std::size_t first = 0; first < lines.size(); first += length) {
            for (const Direction direction : all_directions) {
                Board board(length);
                for (int index = 0; index < length; ++index) {
                    set_line_from_wall(board, direction, index,
                                       lines[(first + index) % lines.size()]);
                }
                BOOST_TEST_REQUIRE(
                    agrees_with_every_method(move_by(merged_by_runs), board, direction),
                    board << direction);
            }
        }
    }
}

RC_BOOST_PROP(every_method_obeys_every_law, (const Board& board, Direction direction)) {
    for (const Method& method : methods()) {
        for (const MoveLaw& law : move_laws()) {
            RC_LOG() << method.name << ": " << law.name << '\n';
            RC_ASSERT(law.holds(method.move, board, direction));
        }
    }
}

RC_BOOST_PROP(every_size_from_1_to_20_is_tried, (Direction direction)) {
    for (int size = 1; size <= 20; ++size) {
        const Board board = *gen::boards(size, size);
        RC_ASSERT(agrees_with_every_method(move_by(merged_by_runs), board, direction));
        RC_ASSERT(four_turns_are_none(rotate_clockwise, board));
    }
}

BOOST_AUTO_TEST_CASE(each_law_fails_on_a_move_that_breaks_it) {
    const std::map<std::string, std::string> broken_by{
        {"rotation invariance", "missing_direction"},
        {"mirror symmetry", "missing_direction"},
        {"merge once", "merges_twice"},
        {"the pair at the wall merges first", "merges_far_pair"},
        {"conservation", "leaves_old_tiles"},
        {"no gaps", "leaves_gap"},
        {"agrees with the reference", "one_merge_per_line"}};
    const Board board{{2, 2, 4, 0}, {2, 2, 2, 0}, {2, 2, 8, 8}, {0, 0, 0, 2}};
    for (const MoveLaw& law : move_laws()) {
        BOOST_TEST(!law.holds(find_mistake(broken_by.at(law.name)).variants.front().move, board,
                              Direction::left),
                   law.name);
    }
    BOOST_TEST(!four_turns_are_none(move_left, board));
}

RC_BOOST_PROP(three_laws_miss_the_double_merge_as_chapter_6_says,
              (const Board& board, Direction direction)) {
    const Move& move = find_mistake("merges_twice").variants.front().move;
    RC_ASSERT(conserves_sum(move, board, direction));
    RC_ASSERT(leaves_no_gaps(move, board, direction));
    RC_ASSERT(rotation_invariant(move, board, direction));
}

BOOST_AUTO_TEST_CASE(a_board_is_square_and_checks_its_bounds) {
    BOOST_CHECK_THROW((Board{{2, 4}, {2}}), std::invalid_argument);
    BOOST_CHECK_THROW(Board(2).at(0, 2), std::out_of_range);
    BOOST_CHECK_THROW(Board(2).at(-1, 0), std::out_of_range);
}

BOOST_AUTO_TEST_SUITE_END()
