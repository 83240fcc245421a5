// Every rule, against a second implementation that shares no code with the first, and its laws.
#include "support/variants.hpp"

#include <numeric>

#include "generator/generate.hpp"
#include "reference/problems/answer.hpp"
#include "reference/solver/any_game.hpp"
#include "reference/symmetry.hpp"
#include "support/test.hpp"

using namespace kit2048;

namespace {

bool naively_merge(const Rules& rules, int first, int second) {
    if (rules.merge == Merge::doubling) {
        return first == second;
    }
    for (int smaller = 1, larger = 1; smaller <= std::min(first, second);
         larger += std::exchange(smaller, larger)) {
        if (std::minmax(first, second) == std::minmax(smaller, larger)) {
            return true;
        }
    }
    return false;
}

// A tile at a time, and a cell at a time.
Played naively_played(const Rules& rules, Played now, Direction direction) {
    const int down = direction == Direction::down ? 1 : direction == Direction::up ? -1 : 0;
    const int across = direction == Direction::right ? 1 : direction == Direction::left ? -1 : 0;
    Board& board = now.board;
    Board has_merged(board.rows(), board.columns());
    const int cells = board.rows() * board.columns();
    for (int turn = 0; turn < cells; ++turn) {
        const int cell = down + across > 0 ? cells - 1 - turn : turn;
        for (int row = cell / board.columns(), column = cell % board.columns();
             board.contains(row + down, column + across); row += down, column += across) {
            int& tile = board.at(row, column);
            int& ahead = board.at(row + down, column + across);
            int& is_new = has_merged.at(row + down, column + across);
            if (tile == 0 || tile == rules.rock || ahead == rules.rock || is_new != 0 ||
                (ahead != 0 && !naively_merge(rules, ahead, tile))) {
                break;
            }
            is_new = ahead;
            ahead += std::exchange(tile, 0);
            if (is_new != 0) {
                now.score += ahead;
                break;
            }
        }
    }
    return now;
}

long long naively_best(const Game& game, const Played& now, int moves) {
    long long best = now.score;
    if (!game.has_score) {
        Line tiles = now.board.cells();
        std::erase(tiles, game.rules.rock);
        best = std::ranges::max(tiles);
    }
    for (const Direction direction : all_directions) {
        best = moves == 0
                   ? best
                   : std::max(best, naively_best(game, naively_played(game.rules, now, direction),
                                                 moves - 1));
    }
    return best;
}

struct Drawn {
    Problem problem;
    Case item;
};

// Any merge, with or without rocks, on rectangles.
Drawn drawn(int search = 0, const std::string& output = "{score} {largest}\\n{board}") {
    const std::string keys = *rc::gen::element<std::string>("", "merge = 'fibonacci'\n") +
                             *rc::gen::element<std::string>("", "rock = -1\n", "rock = 9999\n") +
                             "rows = [1, 5]\ncolumns = [1, 6]\n";
    const Problem problem =
        search > 0
            ? problem_with(keys + "search = " + std::to_string(search),
                           "{rows} {columns}\\n{board}", output)
            : problem_with(keys + "moves = [1, 6]", "{rows} {columns}\\n{board}\\n{moves}", output);
    return {problem, generate_input(problem, {}, *rc::gen::arbitrary<Seed>(), 0).front()};
}

// The lines of a move, cut at each rock.
std::vector<Line> stretches_of(const Rules& rules, const Board& board, Direction direction) {
    std::vector<Line> stretches;
    for (int index = 0; index < line_count(board, direction); ++index) {
        stretches.emplace_back();
        for (const int cell : line_from_wall(board, direction, index)) {
            if (cell == rules.rock) {
                stretches.emplace_back();
            } else {
                stretches.back().push_back(cell);
            }
        }
    }
    return stretches;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(variants_tests)

BOOST_AUTO_TEST_CASE(lines_that_were_worked_by_hand) {
    const Rules fibonacci{Merge::fibonacci};
    BOOST_TEST(merged_line(fibonacci, {1, 2, 3, 0}) == Line({3, 3, 0, 0}));
    BOOST_TEST(merged_line(fibonacci, {1, 1, 2, 2}) == Line({2, 2, 2, 0}));
    BOOST_TEST(merged_line(fibonacci, {8, 0, 5, 2, 5}) == Line({13, 2, 5, 0, 0}));
    BOOST_TEST(merged_line({.rock = -1}, {0, 2, -1, 0, 2, 2, -1, -1}) ==
               Line({2, 0, -1, 4, 0, 0, -1, -1}));
    BOOST_TEST(played({}, {{2, 2, 4}}, {Direction::left, Direction::right}).score == 12);
}

RC_BOOST_PROP(a_sequence_has_the_naive_answer, ()) {
    const auto [problem, item] = drawn();
    Played end{item.board};
    for (const Direction direction : item.sequence()) {
        end = naively_played(problem.rules, end, direction);
    }
    Answer answer{static_cast<int>(end.score), 0};
    for (const int cell : end.board.cells()) {
        answer[1] = cell == problem.rules.rock ? answer[1] : std::max(answer[1], cell);
        answer.push_back(cell);
    }
    RC_ASSERT(answer_by_rules(problem, item) == answer);
}

RC_BOOST_PROP(a_search_has_the_naive_answer_and_a_way_to_it, ()) {
    const int moves = *rc::gen::inRange(1, 5);
    const auto [problem, item] =
        drawn(moves, *rc::gen::element<std::string>("{largest}", "{score}"));
    const long long best = naively_best(problem.game(), {item.board}, moves);
    RC_ASSERT(answer_by_rules(problem, item).front() == best);
    const Played end =
        played(problem.rules, item.board, shortest_win(problem.game(), item.board, moves));
    RC_ASSERT(naively_best(problem.game(), end, 0) == best);
}

RC_BOOST_PROP(a_move_survives_turns_and_mirrors, ()) {
    const auto [problem, item] = drawn();
    const int way = *rc::gen::inRange(0, orientation_count);
    const Played plain = played(problem.rules, item.board, {item.direction});
    const Played turned =
        played(problem.rules, oriented(item.board, way), {oriented(item.direction, way)});
    RC_ASSERT(turned.board == oriented(plain.board, way));
    RC_ASSERT(turned.score == plain.score);
}

RC_BOOST_PROP(between_rocks_the_sum_stays_no_gap_is_left_and_a_tile_merges_once, ()) {
    const auto [problem, item] = drawn();
    const Rules& rules = problem.rules;
    const auto before = stretches_of(rules, item.board, item.direction);
    const auto after =
        stretches_of(rules, move_of(rules)(item.board, item.direction), item.direction);
    RC_ASSERT(before.size() == after.size());
    for (std::size_t i = 0; i < before.size(); ++i) {
        RC_ASSERT(before[i].size() == after[i].size());
        RC_ASSERT(std::ranges::is_partitioned(after[i], [](int cell) { return cell != 0; }));
        const Line given = tiles_of(before[i]);
        std::size_t next = 0;
        for (const int tile : tiles_of(after[i])) {
            const bool is_pair =
                next + 1 < given.size() && naively_merge(rules, given[next], given[next + 1]);
            RC_ASSERT(tile == given.at(next) + (is_pair ? given[next + 1] : 0));
            next += is_pair ? 2 : 1;
        }
        RC_ASSERT(next == given.size());
    }
}

BOOST_AUTO_TEST_SUITE_END()
