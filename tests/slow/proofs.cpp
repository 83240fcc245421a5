#include "generator/stored_boards.hpp"
#include "reference/exercises.hpp"
#include "reference/problems/answer.hpp"
#include "support/catches.hpp"
#include "support/test.hpp"

using namespace kit2048;

BOOST_AUTO_TEST_SUITE(proofs_tests)

BOOST_AUTO_TEST_CASE(each_stored_answer_is_that_of_the_textbook_and_of_the_tuned_solver) {
    for (const int moves : {5, 10}) {
        for (const StoredBoard& stored : stored_boards(moves)) {
            const Case item{.board = stored.board, .moves = moves};
            BOOST_TEST(solution_by(tile_walk)(item).front() == stored.answer, stored.board);
            BOOST_TEST(right_answer(item).front() == stored.answer, stored.board);
        }
    }
}

// A seed does nothing to the stored boards but choose their orientation, so this covers all seeds.
BOOST_AUTO_TEST_CASE(the_stored_boards_alone_catch_every_variant_three_times_in_each_orientation) {
    for (const char* id : {"boj12100", "boj12094"}) {
        const Problem& problem = find_problem(id);
        std::set<Input> orientations_seen;
        for (Seed seed = 0; orientations_seen.size() < 8; ++seed) {
            std::vector<Test> stored = make_suite(problem, seed);
            std::erase_if(stored, [](const Test& test) {
                return test.group != "required steps" && test.group != "traps";
            });
            if (!orientations_seen.insert(stored.back().input).second) {
                continue;
            }
            check_every_variant_is_caught_three_times(problem, seed, stored);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
