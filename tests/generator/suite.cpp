#include "generator/suite.hpp"

#include <fmt/ranges.h>

#include "generator/abilities.hpp"
#include "generator/coverage.hpp"
#include "reference/mistakes/explore.hpp"
#include "support/catches.hpp"
#include "support/test.hpp"

using namespace kit2048;

BOOST_AUTO_TEST_SUITE(suite_tests)

BOOST_AUTO_TEST_CASE(a_suite_is_compact_legal_and_has_every_size) {
    for (const Problem& problem : problems()) {
        for (Seed seed = 0; seed < 10; ++seed) {
            const std::vector<Test> suite = make_suite(problem, seed);
            std::set<Input> inputs;
            std::set<int> sizes;
            for (const Test& test : suite) {
                BOOST_TEST(is_legal(problem, test.input));
                inputs.insert(test.input);
                sizes.insert(test.input.front().board.size());
            }
            BOOST_TEST(suite.size() <= 100U);
            BOOST_TEST(inputs.size() == suite.size());
            BOOST_TEST(std::ssize(sizes) == problem.rows.max - problem.rows.min + 1);
            BOOST_TEST(suite.front().input.front().board.size() == problem.rows.min);
        }
    }
}

// slow/proofs.cpp has the ten-move problem, and more seeds.
BOOST_AUTO_TEST_CASE(every_variant_of_every_mistake_is_caught_three_times) {
    for (const char* id : {"boj12100", "super2048", "boj12208", "swea6109", "kattis2048"}) {
        const Problem& problem = find_problem(id);
        for (Seed seed = 0; seed < 16; ++seed) {
            check_every_variant_is_caught_three_times(problem, seed, make_suite(problem, seed));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_required_steps_of_a_known_board) {
    const std::set<std::string> steps = required_steps({{2, 2, 4}, {0, 0, 0}, {0, 0, 0}}, 2);
    BOOST_TEST(steps == std::set<std::string>{"the last move is horizontal"});
    BOOST_TEST(required_steps({{2, 4}, {4, 2}}, 5).empty());
}

BOOST_AUTO_TEST_CASE(a_search_suite_requires_every_step) {
    for (const char* id : {"boj12100", "boj12094"}) {
        const Problem& problem = find_problem(id);
        for (Seed seed = 0; seed < 3; ++seed) {
            std::set<std::string> missing = steps_to_cover(*problem.search);
            for (const Test& test : make_suite(problem, seed)) {
                if (test.group == ability::every_sequence && test.input.front().board.size() <= 4) {
                    for (const std::string& step :
                         required_steps(test.input.front().board, *problem.search)) {
                        missing.erase(step);
                    }
                }
            }
            BOOST_TEST(missing.empty(),
                       id << " lacks " << fmt::format("{}", fmt::join(missing, "; ")));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_places_of_the_answer_on_known_boards) {
    using Places = std::set<std::pair<int, Place>>;
    BOOST_TEST(
        (answer_places({{2, 4, 2}, {4, 8, 4}, {2, 4, 2}}, 5) == Places{{0, Place::interior}}));
    BOOST_TEST((answer_places({{2, 2, 4}, {0, 0, 0}, {0, 0, 0}}, 5) == Places{{2, Place::corner}}));
}

BOOST_AUTO_TEST_CASE(the_answer_stands_in_each_kind_of_cell_at_each_depth) {
    for (const char* id : {"boj12100", "boj12094"}) {
        const Problem& problem = find_problem(id);
        for (Seed seed = 0; seed < 3; ++seed) {
            std::set<std::pair<int, Place>> places;
            for (const Test& test : make_suite(problem, seed)) {
                const Board& board = test.input.front().board;
                if (board.size() <= 4 || test.group == ability::any_cell) {
                    places.merge(answer_places(board, *problem.search));
                }
            }
            BOOST_TEST(std::ssize(places) == 3 * (*problem.search + 1), id);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_bound_of_2k_fails_ten_moves_in_every_order_of_the_directions) {
    const auto linear = [](const Game&, const Board& board, int moves_left) {
        return 2LL * moves_left * largest_tile(board);
    };
    std::vector<Test> fuses = make_suite(find_problem("boj12094"), 1);
    std::erase_if(fuses, [](const Test& test) { return test.input.front().board.size() != 8; });
    for (const mistakes::Order& order : mistakes::all_orders()) {
        const Variant variant{"", {}, mistakes::search_of({.order = order, .bound = linear})};
        BOOST_TEST(count_catches(find_problem("boj12094"), variant, fuses, 1) == 1,
                   mistakes::order_name(order));
    }
}

BOOST_AUTO_TEST_SUITE_END()
