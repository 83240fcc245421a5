#include "generator/abilities.hpp"
#include "generator/boards.hpp"
#include "generator/stored_boards.hpp"
#include "reference/exercises.hpp"
#include "reference/problems/answer.hpp"
#include "reference/symmetry.hpp"
#include "support/catches.hpp"
#include "support/scores.hpp"
#include "support/test.hpp"

using namespace kit2048;

namespace {

std::vector<StoredBoard> all_stored(int moves) {
    std::vector<StoredBoard> boards = stored_boards(moves);
    std::ranges::copy(chosen_boards(moves), std::back_inserter(boards));
    return boards;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(proofs_tests)

BOOST_AUTO_TEST_CASE(each_stored_answer_is_that_of_the_textbook_and_of_the_tuned_solver) {
    for (const int moves : {5, 10}) {
        for (const StoredBoard& stored : all_stored(moves)) {
            const Case item{.board = stored.board, .moves = moves};
            BOOST_TEST(solution_by(tile_walk)(item).front() == stored.answer, stored.board);
            BOOST_TEST(right_answer(item).front() == stored.answer, stored.board);
        }
    }
}

// A seed does nothing to the stored boards but choose their orientation, and what a walled-in tile
// shows does not depend on its walls. So this covers all seeds.
BOOST_AUTO_TEST_CASE(the_fixed_boards_alone_catch_every_variant_three_times_in_each_orientation) {
    for (const char* id : {"boj12100", "boj12094"}) {
        const Problem& problem = find_problem(id);
        for (int orientation = 0; orientation < orientation_count; ++orientation) {
            std::vector<Test> tests = make_suite(problem, orientation);
            std::erase_if(tests, [](const Test& test) { return test.group != ability::any_cell; });
            if (problem.search == 10) {  // There it is among the short wins.
                const Board merge = oriented(walled_in_merge(4), orientation);
                tests.push_back(answered(problem, "", {{.board = merge, .moves = problem.search}}));
            }
            for (const StoredBoard& stored : all_stored(*problem.search)) {
                if (stored.purpose != Purpose::mistakes && stored.purpose != Purpose::timing) {
                    tests.push_back(answered(
                        problem, "",
                        {{.board = oriented(stored.board, orientation), .moves = stored.moves}}));
                }
            }
            std::ranges::stable_sort(
                tests, {}, [](const Test& test) { return test.input.front().board.size(); });
            check_every_variant_is_caught_three_times(problem, orientation, tests);
        }
    }
}

BOOST_AUTO_TEST_CASE(one_bug_in_ten_moves_scores_above_every_guess_and_at_most_085) {
    for (Seed seed = 0; seed < 3; ++seed) {
        check_bugs_score_above_guesses(find_problem("boj12094"), seed);
    }
}

BOOST_AUTO_TEST_SUITE_END()
