// `find_boards stored` prints generator/stored_boards.inc, in some minutes. `find_boards chosen`
// prints generator/chosen_boards.inc: the few that complete a search's suite. Each finds the same
// every time.
#include <algorithm>
#include <iostream>
#include <map>
#include <tuple>
#include <utility>

#include "generator/abilities.hpp"
#include "generator/boards.hpp"
#include "generator/coverage.hpp"
#include "generator/families.hpp"
#include "generator/faults.hpp"
#include "generator/stored_boards.hpp"
#include "generator/strength.hpp"
#include "reference/exercises.hpp"
#include "reference/methods.hpp"
#include "reference/mistakes/catalogue.hpp"
#include "reference/mistakes/explore.hpp"
#include "reference/solver/solver.hpp"
#include "reference/symmetry.hpp"

namespace kit2048 {
namespace {

using Steps = std::set<std::string>;

// Boards, and the steps that each requires.
using Pool = std::map<Board, Steps>;

Board with_one_change(Random& random, Board board) {
    const auto any_cell = [&]() -> int& {
        const int cell = random.between(0, board.size() * board.size() - 1);
        return board.at(cell / board.size(), cell % board.size());
    };
    int& cell = any_cell();
    if (random.chance(50)) {
        std::swap(cell, any_cell());
    } else {
        cell = random.chance(20) ? 0 : random.tile(128);
    }
    return board;
}

// A board near a good one is far likelier to be good than a fresh one, so it mostly varies finds.
Pool gather(Random& random, int moves, int tries) {
    constexpr int enough_boards_for_a_step = 120;
    Pool pool;
    std::vector<Board> finds;
    std::map<std::string, int> boards_for;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Board board = finds.empty() || random.chance(40)
                                ? crowded_board(random, random.between(3, 4))
                                : with_one_change(random, random.pick(finds));
        const auto is_scarce = [&](const std::string& step) {
            return boards_for[step] < enough_boards_for_a_step;
        };
        if (pool.contains(board) || std::ranges::none_of(required_steps(board, moves), is_scarce)) {
            continue;
        }
        finds.push_back(board);
        for (int orientation = 0; orientation < orientation_count; ++orientation) {
            const Board turned = oriented(board, orientation);
            for (const std::string& step : pool[turned] = required_steps(turned, moves)) {
                ++boards_for[step];
            }
        }
    }
    return pool;
}

// One sharp board in all eight orientations, then always the board that adds the most steps.
std::vector<Board> cover_steps(const Pool& pool, int moves) {
    Steps covered;
    const auto most_useful = [&](bool must_be_sharp) {
        return std::ranges::max_element(pool, {}, [&](const Pool::value_type& entry) {
            const auto gain = std::ranges::count_if(
                entry.second, [&](const std::string& step) { return !covered.contains(step); });
            return std::pair(!must_be_sharp || is_sharp(entry.first, moves) ? gain : 0,
                             -entry.first.size());
        });
    };
    std::vector<Board> chosen;
    const auto choose = [&](const Board& board) {
        const std::size_t before = covered.size();
        covered.insert(pool.at(board).begin(), pool.at(board).end());
        chosen.push_back(board);
        return covered.size() > before;
    };
    const Board sharp = most_useful(true)->first;
    for (int orientation = 0; orientation < orientation_count; ++orientation) {
        choose(oriented(sharp, orientation));
    }
    while (choose(most_useful(false)->first)) {
    }
    chosen.pop_back();
    std::cerr << moves << " moves: " << chosen.size() << " boards require " << covered.size()
              << " steps\n";
    return chosen;
}

std::vector<Test> as_tests(const std::vector<Board>& boards, int moves, int orientation) {
    std::vector<Test> tests;
    tests.reserve(boards.size());
    for (const Board& board : boards) {
        tests.push_back(answered(usual_problem({1, 20}, moves), "",
                                 {{.board = oriented(board, orientation), .moves = moves}}));
    }
    return tests;
}

// Adds boards until three show the variant, in whichever orientation a seed lays them all.
void catch_three_times(Random& random, const Variant& variant, int moves,
                       std::vector<Board>& boards) {
    const std::array likely{"sharp", "frozen", "lone_interior", "one_move_more", "lone_edge"};
    for (int orientation = 0; orientation < orientation_count; ++orientation) {
        int catches = count_catches(usual_problem({1, 20}, moves), variant,
                                    as_tests(boards, moves, orientation), 3);
        while (catches < 3) {
            const Family& family = find_family(random.pick(likely));
            const Board board = make_case(random, family, {random.between(3, 4), moves}).board;
            if (count_catches(usual_problem({1, 20}, moves), variant,
                              as_tests({board}, moves, orientation), 1) == 1) {
                boards.push_back(board);
                ++catches;
            }
        }
    }
}

// A board that defeats a bound of 2k times the largest tile, in every order of the directions that
// does not start with the winning move. For ten moves, see slow_fuse_board.
Board doubling_board(Random& random, int moves) {
    const auto linear = [](const Game&, const Board& board, int moves_left) {
        return 2LL * moves_left * largest_tile(board);
    };
    while (true) {
        const int percent = random.between(70, 100);
        Board board = random_board(random, 6, percent, 2);
        for (int fours = random.between(0, 8); fours > 0; --fours) {
            const int cell = random.between(0, 35);
            board.at(cell / 6, cell % 6) = 4;
        }
        const int answer = best_within(board, moves);
        const auto is_defeated = [&](const mistakes::Order& order) {
            mistakes::SearchParts parts;
            parts.order = order;
            parts.bound = linear;
            return mistakes::search_of(parts)(board, moves) != answer;
        };
        if (answer == 16 * largest_tile(board) &&
            std::ranges::count_if(mistakes::all_orders(), is_defeated) == 18) {
            return board;
        }
    }
}

// Of a few boards made to be slow, the one on which textbook pruning plays the most moves.
Board slowest_board(Random& random, int moves) {
    std::map<long long, Board> by_moves_played;
    for (int attempt = 0; attempt < 4; ++attempt) {
        const Board board = make_case(random, find_family("worst_case_timing"), {20, moves}).board;
        long long played = 0;
        const Move counting = [&](const Board& now, Direction direction) {
            ++played;
            return four_directions(now, direction);
        };
        best_pruned(Position(board, counting), moves);
        by_moves_played[played] = board;
    }
    return by_moves_played.rbegin()->second;
}

// What the boards are found for: so many first variants of each of these mistakes. The list is
// fixed so that a wider catalogue changes no stored board. print_choice serves the whole
// catalogue.
std::vector<Variant> founding_variants() {
    const std::vector<std::pair<std::string, int>> counts{{"merges_twice", 10},
                                                          {"merges_far_pair", 6},
                                                          {"one_merge_per_line", 5},
                                                          {"no_merge_across_gap", 5},
                                                          {"leaves_gap", 5},
                                                          {"leaves_old_tiles", 1},
                                                          {"skips_edge_line", 10},
                                                          {"missing_direction", 4},
                                                          {"stale_merge_flags", 2},
                                                          {"too_few_moves", 1},
                                                          {"too_many_moves", 1},
                                                          {"board_not_restored", 48},
                                                          {"discards_moved_board", 2},
                                                          {"never_repeats_direction", 2},
                                                          {"greedy", 48},
                                                          {"scores_only_merges", 2},
                                                          {"scores_one_corner", 1},
                                                          {"scores_only_at_full_depth", 1},
                                                          {"bound_too_tight", 24}};
    std::vector<Variant> variants;
    for (const auto& [id, count] : counts) {
        std::copy_n(find_mistake(id).variants.begin(), count, std::back_inserter(variants));
    }
    return variants;
}

void print_boards(const Problem& problem, int tries) {
    const int moves = problem.search.value();
    const auto print = [&](Purpose purpose, const Board& board) {
        std::cout << source_line({moves, purpose, best_within(board, moves), board});
    };
    Random random(2048, moves);
    std::vector<Board> boards = cover_steps(gather(random, moves, tries), moves);
    const std::size_t for_steps = boards.size();
    for (const Variant& variant : founding_variants()) {
        catch_three_times(random, variant, moves, boards);
    }
    for (std::size_t i = 0; i < boards.size(); ++i) {
        print(i < for_steps ? Purpose::steps : Purpose::mistakes, boards[i]);
    }
    print(Purpose::timing, slowest_board(random, moves));
    if (moves == 5) {
        const Board board = doubling_board(random, moves);
        for (int turns = 0; turns < 4; ++turns) {
            print(Purpose::doubling, oriented(board, turns));
        }
    }
}

struct Need {
    std::string name;
    std::function<bool(const StoredBoard&)> is_met_by;
    int boards;  // That are still wanted.
    int worth;
};

struct Candidate {
    StoredBoard stored;
    std::vector<std::size_t> meets{};  // Indices of needs.
};

StoredBoard with_purpose(const Board& board, int moves) {
    const int answer = best_within(board, moves);
    const bool is_short = answer > largest_tile(board) && best_within(board, moves - 1) == answer &&
                          best_within(board, moves + 1) == answer;
    return {moves, is_short ? Purpose::short_win : Purpose::gap, answer, board};
}

std::vector<Board> stored_for(Purpose purpose, int moves) {
    std::vector<Board> boards;
    for (const StoredBoard& stored : stored_boards(moves)) {
        if (stored.purpose == purpose) {
            boards.push_back(stored.board);
        }
    }
    return boards;
}

// The boards stored for mistakes, and short wins of each length, size and set of places.
std::vector<Candidate> candidates_for(int moves, int of_each_kind) {
    std::vector<Candidate> candidates;
    for (const Board& board : stored_for(Purpose::mistakes, moves)) {
        candidates.push_back({with_purpose(board, moves)});
    }
    Random random(2048, moves);
    std::map<std::pair<int, std::set<std::pair<int, Place>>>, int> found;
    for (int attempt = 0; attempt < 6000; ++attempt) {
        const int size = random.between(3, 4);
        const StoredBoard stored = with_purpose(crowded_board(random, size), moves);
        if (stored.purpose == Purpose::short_win &&
            ++found[{size, answer_places(stored.board, moves)}] <=
                (size == 3 ? 6 : 1) * of_each_kind) {
            candidates.push_back({stored});
        }
    }
    return candidates;
}

// The part of a suite that depends neither on the chosen boards nor, in what it catches, on a seed.
std::vector<Test> given_tests(const Problem& problem) {
    std::vector<Test> tests = make_suite(problem, 1);
    std::erase_if(tests, [](const Test& test) { return test.group != ability::any_cell; });
    const int moves = problem.search.value();
    std::vector<Board> boards = stored_for(Purpose::steps, moves);
    if (moves == 10) {  // There it is among the short wins.
        boards.push_back(walled_in_merge(4));
    }
    std::ranges::copy(as_tests(boards, moves, 0), std::back_inserter(tests));
    return tests;
}

std::vector<Need> needs_of(const Problem& problem) {
    constexpr int must = 6;
    std::vector<Need> needs;
    const std::vector<Test> given = given_tests(problem);
    for (const Variant& fault : faults_for(problem)) {
        const auto shows = [=](const StoredBoard& stored) {
            return fault.search(stored.board, stored.moves) != stored.answer;
        };
        needs.push_back({fault.name, shows, 3 - count_catches(problem, fault, given, 3), must});
        // As far as there is room, a wrong move also loses the group for the rules.
        const auto shows_early = [=](const StoredBoard& stored) {
            return stored.purpose == Purpose::short_win && shows(stored);
        };
        needs.push_back({fault.name + ", in a short win", shows_early, fault.move ? 1 : 0, 1});
    }
    for (int depth = 1; depth < problem.search.value(); ++depth) {
        for (const Place place : {Place::interior, Place::edge, Place::corner}) {
            const auto stands_there = [=](const StoredBoard& stored) {
                return answer_places(stored.board, stored.moves).contains({depth, place});
            };
            needs.push_back({"a place at depth " + std::to_string(depth), stands_there, 1, must});
        }
    }
    std::erase_if(needs, [](const Need& need) { return need.boards == 0; });
    return needs;
}

// Always takes the board that is worth most to the needs that are left.
void print_choice(const Problem& problem, int room, int of_each_kind) {
    std::vector<Need> needs = needs_of(problem);
    std::vector<Candidate> candidates = candidates_for(problem.search.value(), of_each_kind);
    for (Candidate& candidate : candidates) {
        for (std::size_t i = 0; i < needs.size(); ++i) {
            if (needs[i].is_met_by(candidate.stored)) {
                candidate.meets.push_back(i);
            }
        }
    }
    const auto worth_of = [&](const Candidate& candidate) {
        int worth = 0;
        for (const std::size_t i : candidate.meets) {
            worth += needs[i].boards > 0 ? needs[i].worth : 0;
        }
        return worth;
    };
    for (; room > 0; --room) {
        const auto best = std::ranges::max_element(candidates, {}, worth_of);
        if (worth_of(*best) == 0) {
            break;
        }
        std::cout << source_line(best->stored);
        for (const std::size_t i : std::exchange(best->meets, {})) {
            --needs[i].boards;
        }
    }
    for (const Need& need : needs) {
        if (need.boards > 0) {
            std::cerr << problem.id << " lacks " << need.name << '\n';
        }
    }
}

}  // namespace
}  // namespace kit2048

int main(int argc, char** argv) {
    using namespace kit2048;
    const std::string_view wanted = argc == 2 ? argv[1] : "";
    if (wanted != "stored" && wanted != "chosen") {
        std::cerr << "Usage: find_boards stored|chosen\n";
        return 2;
    }
    std::cout << "// Written by tools/find_boards.cpp: moves, purpose, answer, board.\n";
    for (const auto& [id, room, of_each_kind] :
         {std::tuple{"boj12100", 28, 8}, {"boj12094", 20, 1}}) {
        if (wanted == "stored") {
            print_boards(find_problem(id), 1'000'000);
        } else {
            print_choice(find_problem(id), room, of_each_kind);
        }
    }
}
