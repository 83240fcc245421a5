// Chapter 6's playground. Edit it freely: it is never graded.
// Run it with: kit2048 experiment
#define BOOST_TEST_DYN_LINK
#include <iostream>

#include <boost/test/unit_test.hpp>

#include "generator/rapidcheck.hpp"
#include "reference/laws.hpp"

// It needs Boost.Test and RapidCheck to be included first.
#include <rapidcheck/boost_test.h>

using namespace kit2048;

// Yours, from chapter 5. Try rotate_and_push too.
const Move my_move = tile_walk;

// RapidCheck makes up the arguments, a hundred times over. The laws here are the kit's.
RC_BOOST_PROP(the_sum_is_conserved, (const Board& board, Direction direction)) {
    RC_ASSERT(conserves_sum(my_move, board, direction));
}

RC_BOOST_PROP(no_gap_is_left, (const Board& board, Direction direction)) {
    RC_ASSERT(leaves_no_gaps(my_move, board, direction));
}

RC_BOOST_PROP(a_tile_merges_once, (const Board& board, Direction direction)) {
    RC_ASSERT(merges_once(my_move, board, direction));
}

RC_BOOST_PROP(turning_turns_the_result, (const Board& board, Direction direction)) {
    RC_ASSERT(rotation_invariant(my_move, board, direction));
}

// RapidCheck runs a failing case more than once.
void show_failure(const Board& board) {
    static Board last_shown;
    if (board != last_shown) {
        std::cout << "fails on\n" << board << '\n';
    }
    last_shown = board;
}

// This one only sounds true. It prints each board that refutes it, so you can watch them shrink.
RC_BOOST_PROP(a_second_move_changes_nothing, ()) {
    const Board board = *gen::boards_of("small_tiles", 1, 8);
    const Board once = my_move(board, Direction::left);
    const Board twice = my_move(once, Direction::left);
    if (twice != once) {
        show_failure(board);
    }
    RC_ASSERT(twice == once);
}
