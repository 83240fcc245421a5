#include "judge/score.hpp"

#include "reference/mistakes/catalogue.hpp"
#include "reference/symmetry.hpp"
#include "report/json.hpp"
#include "report/score_sheet.hpp"
#include "support/scores.hpp"
#include "support/test.hpp"

using namespace kit2048;

namespace {

struct FiveMoves {
    std::vector<Test> scored = make_suite(find_problem("boj12100"), 1);
    std::vector<Attempt> attempts;

    // It passed every test, the timing board last.
    FiveMoves() {
        for (const Test& test : scored) {
            attempts.push_back({test, Verdict::accepted, {}});
        }
        scored.pop_back();
    }

    Grade failed() const {
        const std::vector<Group> groups = tally(scored, attempts);
        return {Verdict::wrong_answer, partial_score(groups), groups};
    }
};

double score_of_mistake(const char* problem, const char* mistake) {
    return score_of(find_mistake(mistake).variants.front(), make_suite(find_problem(problem), 1));
}

// All that `generate --suite` gives away under these seeds, in all eight orientations.
std::map<Case, Answer> table_of_suites(const Problem& problem, Seed seeds) {
    std::map<Case, Answer> table;
    const auto add = [&](const Case& item, const Answer& answer) {
        const int size = item.board.size();
        for (int way = 0; way < orientation_count; ++way) {
            const Case turned{oriented(item.board, way),
                              item.moves ? item.direction : oriented(item.direction, way),
                              item.moves};
            table[turned] = item.moves ? answer : oriented(board_of(answer, size), way).cells();
        }
    };
    for (Seed seed = 0; seed < seeds; ++seed) {
        for (const Test& test : make_suite(problem, seed)) {
            for (std::size_t i = 0; i < test.input.size(); ++i) {
                add(test.input[i], test.answers[i]);
            }
        }
    }
    return table;
}

// It looks a case up, and guesses if it is not there.
Variant looking_up(const std::map<Case, Answer>& table, const Variant& guess) {
    const auto answer = [&](const Case& item) {
        return table.contains(item) ? table.at(item) : wrong_answer(guess, item);
    };
    return {guess.name,
            [=](const Board& board, Direction direction) {
                return board_of(answer({board, direction}), board.size());
            },
            [=](const Board& board, int moves) {
                return answer({.board = board, .moves = moves}).front();
            }};
}

}  // namespace

BOOST_AUTO_TEST_SUITE(score_tests)

BOOST_AUTO_TEST_CASE(every_test_is_counted_once_and_the_points_make_100) {
    for (const Problem& problem : problems()) {
        std::vector<Test> suite = make_suite(problem, 3);
        std::erase_if(suite, [](const Test& test) { return test.group == timing_group; });
        int points = 0;
        int not_run = 0;
        for (const Group& group : tally(suite, {})) {
            points += group.weight;
            not_run += group.not_run;
        }
        BOOST_TEST(points == 100);
        BOOST_TEST(not_run == std::ssize(suite));
    }
}

// slow/proofs.cpp has the ten-move problem.
BOOST_AUTO_TEST_CASE(one_bug_scores_above_every_guess_and_at_most_085) {
    for (const char* id : {"boj12100", "super2048", "boj12208", "swea6109", "kattis2048"}) {
        for (Seed seed = 0; seed < 4; ++seed) {
            check_bugs_score_above_guesses(find_problem(id), seed);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_table_of_known_boards_gets_at_most_20_under_another_seed) {
    for (const Problem& problem : problems()) {
        if (problem.moves.max > 1) {
            continue;  // The guesses are of one move, or of a search.
        }
        const std::map<Case, Answer> table = table_of_suites(problem, 8);
        const std::vector<Variant> guesses = guesses_for(problem);
        BOOST_TEST(score_of(looking_up(table, guesses.front()), make_suite(problem, 1)) == 1);
        for (Seed seed = 8351; seed < 8359; ++seed) {
            const std::vector<Test> suite = make_suite(problem, seed);
            for (const Variant& guess : guesses) {
                BOOST_TEST(score_of(looking_up(table, guess), suite) <= 0.2,
                           fmt::format("{}, seed {}: {}", problem.id, seed, guess.name));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_mistake_costs_only_its_own_groups) {
    BOOST_TEST(score_of_mistake("boj12100", "too_few_moves") == 0.7);
    BOOST_TEST(score_of_mistake("boj12100", "too_many_moves") == 0.7);
    BOOST_TEST(score_of_mistake("boj12094", "too_few_moves") == 0.7);
    BOOST_TEST(score_of_mistake("boj12100", "scores_only_at_full_depth") <= 0.75);
    BOOST_TEST(score_of_mistake("kattis2048", "merges_twice") >= 0.4);
}

BOOST_FIXTURE_TEST_CASE(attempts_count_in_any_order_and_with_some_left_out, FiveMoves) {
    attempts[1].verdict = Verdict::wrong_answer;
    attempts.erase(attempts.begin());
    std::ranges::reverse(attempts);
    const ScoreSheet sheet = score_sheet(failed());
    BOOST_TEST(in_words(sheet.groups.front()) ==
               "0/10 solves boards of size 1 and 2: 1 of 3 passed, 1 failed, 1 not run");
    BOOST_TEST(in_words(sheet.sum) ==
               "Score 0.85: 10 + 15 + 15 + 20 + 30 out of 100 is 0.90, but a program that fails "
               "any test gets at most 0.85.");
    const Grade stored = marks_from(json_of({Marked{{failed(), {}}}})).front().result;
    BOOST_TEST(in_words(joined(score_sheet(stored).groups)) == in_words(joined(sheet.groups)));
}

BOOST_FIXTURE_TEST_CASE(a_wrong_answer_on_a_timing_board_is_in_the_arithmetic, FiveMoves) {
    attempts.back().verdict = Verdict::wrong_answer;
    BOOST_TEST(failed().score == 0.85);
    const ScoreSheet sheet = score_sheet(failed());
    BOOST_TEST(in_words(sheet.groups.back()) == "0/0 timing: 0 of 1 passed, 1 failed");
    BOOST_TEST(contains(in_words(sheet.sum), "out of 100 is 1.00, but"));
}

BOOST_AUTO_TEST_CASE(the_groups_of_an_exercise_weigh_the_same) {
    const Grade grade{Verdict::wrong_answer, 0.5, {{say("left"), 1, 1}, {say("up"), 0, 1}}};
    BOOST_TEST(in_words(score_sheet(grade).sum) == "Score 0.50: 1 out of 2.");
}

BOOST_AUTO_TEST_SUITE_END()
