#include "generator/generate.hpp"

#include "generator/coverage.hpp"
#include "generator/suite.hpp"
#include "reference/methods.hpp"
#include "reference/problems/write.hpp"
#include "reference/solver/solver.hpp"
#include "support/test.hpp"
#include "system/files.hpp"

using namespace kit2048;

BOOST_AUTO_TEST_SUITE(generate_tests)

BOOST_AUTO_TEST_CASE(a_seed_gives_the_same_bytes_everywhere) {
    // Of random inputs, and of the suite.
    const std::map<std::string, std::string> pinned{
        {"boj12100", "41231b9f8f742ea9 b3204fc3d5b7ed2c"},
        {"boj12094", "4c501183f1d3772c d072f0a247d5e982"},
        {"super2048", "e4441c228cd79d88 b03a2e68b873a974"},
        {"boj12208", "cebbe921305cd73b 07867c14503c0205"},
        {"swea6109", "e4441c228cd79d88 1d77741d17418b8e"},
        {"kattis2048", "623e16a1d14a10ac c29196c25e69144c"},
        {"codetree2048", "a7a9d688b62b2077 7556e6bb72630eda"},
        {"rectangle", "2d03a9864f0ca60d 8676a910d4db53b2"},
        {"rocks", "b1fa587fd2e680b9 f9e313e9eeff1f02"},
        {"fibonacci", "64969441ca2be643 9a69f028ec3f0bdc"}};
    for (const Problem& problem : problems()) {
        std::string bytes;
        for (int index = 0; index < 40; ++index) {
            bytes += input_text(problem, generate_input(problem, {}, 7, index));
        }
        std::string suite;
        for (const Test& test : make_suite(problem, 7)) {
            suite += input_text(problem, test.input) + expected_output(problem, test);
        }
        BOOST_TEST(fingerprint(bytes) + " " + fingerprint(suite) == pinned.at(problem.id));
    }
}

BOOST_AUTO_TEST_CASE(every_family_makes_legal_boards_of_every_size_that_it_can) {
    const Problem& problem = find_problem("boj12100");
    for (const Family& family : families()) {
        for (int size = family.min_size; size <= 20; ++size) {
            const Input input = generate_input(
                problem, {.sizes = Range{size, size}, .family = family.name}, 3, size);
            BOOST_TEST((is_legal(problem, input) && input.front().board.size() == size),
                       family.name << " at " << size);
        }
    }
}

BOOST_AUTO_TEST_CASE(all_sizes_occur_unasked) {
    std::set<int> sizes;
    for (int index = 0; index < 200; ++index) {
        sizes.insert(generate_input(find_problem("boj12100"), {}, 1, index).front().board.size());
    }
    BOOST_TEST(sizes.size() == 20U);
}

RC_BOOST_PROP(families_keep_their_word, (Direction direction)) {
    const Board frozen = *rc::gen::noShrink(gen::boards_of("frozen", 1, 20));
    RC_ASSERT(four_directions(frozen, direction) == frozen);
    for (const char* family : {"lone_corner", "lone_edge", "lone_interior"}) {
        const Board lone = *rc::gen::noShrink(gen::boards_of(family, 3, 20));
        RC_ASSERT(best_within(lone, 10) == largest_tile(lone));
    }
    RC_ASSERT(is_sharp(*rc::gen::noShrink(gen::boards_of("sharp", 3, 20)), 5));
    const Board nearly = *rc::gen::noShrink(gen::boards_of("one_move_more", 3, 20));
    RC_ASSERT(best_within(nearly, 6) > best_within(nearly, 5));
}

BOOST_AUTO_TEST_CASE(density_and_largest_tile_steer_a_uniform_board) {
    const Board board =
        generate_input(find_problem("boj12100"),
                       {.sizes = Range{20, 20}, .percent_full = 25, .max_tile = 4}, 1, 0)
            .front()
            .board;
    BOOST_TEST(largest_tile(board) == 4);
    BOOST_TEST(std::abs(std::ranges::count(board.cells(), 0) - 300) < 40);
}

BOOST_AUTO_TEST_CASE(a_wish_that_the_problem_cannot_meet_is_an_error) {
    const auto error = [](const std::string& id, const Wishes& wishes) {
        return error_from([&] { generate_input(find_problem(id), wishes, 1, 0); });
    };
    BOOST_TEST(contains(error("kattis2048", {.sizes = Range{5, 5}}), "size 4, not 5"));
    BOOST_TEST(contains(error("super2048", {.family = "sharp"}), "is for searches"));
    BOOST_TEST(contains(error("boj12100", {.sizes = Range{1, 2}, .family = "runs"}), "at least 3"));
    BOOST_TEST(contains(error("boj12100", {.family = "frozn"}), "Did you mean 'frozen'?"));
    BOOST_TEST(contains(error("boj12100", {.max_tile = 6}), "a tile from 2 to 1024"));
}

BOOST_AUTO_TEST_SUITE_END()
