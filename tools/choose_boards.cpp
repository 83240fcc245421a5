// Prints generator/chosen_boards.inc: the few boards that complete a search's suite. It chooses the
// same ones each time.
#include <algorithm>
#include <iostream>
#include <map>
#include <utility>

#include "generator/abilities.hpp"
#include "generator/boards.hpp"
#include "generator/coverage.hpp"
#include "generator/faults.hpp"
#include "generator/stored_boards.hpp"
#include "generator/strength.hpp"
#include "reference/solver/solver.hpp"

namespace kit2048 {
namespace {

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

// The boards stored for mistakes, and short wins of each length, size and set of places.
std::vector<Candidate> candidates_for(int moves, int of_each_kind) {
    std::vector<Candidate> candidates;
    for (const StoredBoard& stored : stored_boards(moves)) {
        if (stored.purpose == Purpose::mistakes) {
            candidates.push_back({with_purpose(stored.board, moves)});
        }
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
    if (problem.moves == 10) {  // There it is among the short wins.
        tests.push_back(answered("", {{.board = walled_in_merge(4), .moves = problem.moves}}));
    }
    for (const StoredBoard& stored : stored_boards(problem.moves.value())) {
        if (stored.purpose == Purpose::steps) {
            tests.push_back(answered("", {{.board = stored.board, .moves = stored.moves}}));
        }
    }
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
        needs.push_back({fault.name, shows, 3 - count_catches(fault, given, 3), must});
        // As far as there is room, a wrong move also loses the group for the rules.
        const auto shows_early = [=](const StoredBoard& stored) {
            return stored.purpose == Purpose::short_win && shows(stored);
        };
        needs.push_back({fault.name + ", in a short win", shows_early, fault.move ? 1 : 0, 1});
    }
    for (int depth = 1; depth < problem.moves.value(); ++depth) {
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
    std::vector<Candidate> candidates = candidates_for(problem.moves.value(), of_each_kind);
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

int main() {
    std::cout << "// Written by tools/choose_boards.cpp: moves, purpose, answer, board.\n";
    kit2048::print_choice(kit2048::find_problem("boj12100"), 28, 8);
    kit2048::print_choice(kit2048::find_problem("boj12094"), 20, 1);
}
