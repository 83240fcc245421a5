#include "generator/boards.hpp"
#include "reference/laws.hpp"
#include "reference/methods.hpp"
#include "reference/mistakes/catalogue.hpp"
#include "reference/problems/answer.hpp"
#include "reference/solver/solver.hpp"
#include "support/test.hpp"

using namespace kit2048;

namespace {

int tuned(const Board& board, int moves) {
    return best_within(board, moves);
}

int textbook(const Board& board, int moves) {
    return solution_by(tile_walk)({.board = board, .moves = moves}).front();
}

int moves_up_to(int most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, most + 1));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(searches_tests)

BOOST_AUTO_TEST_CASE(boards_that_real_programs_got_wrong) {
    const std::vector<std::pair<Board, int>> known{{{{2, 2, 4}, {2, 2, 2}, {0, 16, 4}}, 32},
                                                   {{{2, 4}, {4, 2}}, 4},
                                                   {{{0, 4, 2}, {2, 16, 8}, {4, 2, 4}}, 16},
                                                   {{{2, 4, 2}, {16, 0, 8}, {0, 0, 0}}, 16},
                                                   {{{0, 4, 2}, {0, 2, 4}, {0, 0, 4}}, 16},
                                                   {{{2, 0}, {0, 4}}, 4},
                                                   {{{0, 0}, {2, 2}}, 4}};
    for (const auto& [board, answer] : known) {
        BOOST_TEST(tuned(board, 5) == answer);
        BOOST_TEST(agrees_with_every_search(tuned, board, 5));
    }
}

RC_BOOST_PROP(all_searches_agree, ()) {
    const Board board = *gen::boards(1, 6);
    RC_ASSERT(agrees_with_every_search(tuned, board, moves_up_to(5)));
}

RC_BOOST_PROP(the_answer_survives_symmetries_and_grows_with_the_moves, (const Board& board)) {
    for (const Search search : {tuned, textbook}) {
        RC_ASSERT(survives_symmetries(search, board, 3));
        RC_ASSERT(more_moves_never_lower(search, board, 4));
    }
}

RC_BOOST_PROP(the_tuned_solver_is_exact_at_ten_moves, ()) {
    const Board board = *gen::boards(1, 5);
    RC_ASSERT(tuned(board, 10) == textbook(board, 10));
}

RC_BOOST_PROP(the_vector_path_agrees_with_the_portable_one_up_to_32, ()) {
    const Board board = *gen::boards(1, 32);
    const int moves = moves_up_to(7);
    RC_ASSERT(best_within(board, moves, Instructions::portable) == tuned(board, moves));
    RC_ASSERT(textbook(board, std::min(moves, 4)) == tuned(board, std::min(moves, 4)));
}

RC_BOOST_PROP(a_shortest_win_reaches_the_answer_and_no_shorter_one_does, ()) {
    const Board board = *gen::boards(1, 5);
    const std::vector<Direction> moves = shortest_win(board, 5);
    Board played = board;
    for (const Direction direction : moves) {
        played = tile_walk(played, direction);
    }
    RC_ASSERT(largest_tile(played) == textbook(board, 5));
    if (!moves.empty()) {
        RC_ASSERT(textbook(board, static_cast<int>(moves.size()) - 1) < largest_tile(played));
    }
}

BOOST_AUTO_TEST_CASE(the_largest_readable_board_does_not_overflow) {
    BOOST_TEST(tuned(filled_board(32, 1 << 20), 10) == 1 << 30);
    BOOST_TEST(textbook(filled_board(32, 1 << 20), 10) == 1 << 30);
}

BOOST_AUTO_TEST_CASE(each_law_fails_on_a_search_that_breaks_it) {
    const Search one_corner = find_mistake("scores_one_corner").variants.front().search;
    const Search full_depth = find_mistake("scores_only_at_full_depth").variants.front().search;
    const Board frozen{{2, 4}, {4, 2}};
    BOOST_TEST(!agrees_with_every_search(full_depth, frozen, 2));
    BOOST_TEST(!survives_symmetries(one_corner, frozen, 2));
    BOOST_TEST(!more_moves_never_lower(full_depth, frozen, 2));
}

BOOST_AUTO_TEST_SUITE_END()
