#include "generator/traps.hpp"

#include <algorithm>
#include <map>

#include "generator/families.hpp"
#include "generator/stored_boards.hpp"
#include "reference/mistakes/catalogue.hpp"
#include "reference/problems/answer.hpp"
#include "reference/problems/sample.hpp"
#include "reference/solver/any_game.hpp"
#include "reference/symmetry.hpp"

namespace kit2048 {
namespace {

// In cells that are looked at.
constexpr double work_for_climbing = 3e7;
constexpr double work_for_choosing = 5e7;
constexpr std::size_t most_candidates = 2000;

int cells_in(const Board& board) {
    return board.rows() * board.columns();
}

// Pruning, and boards that come up twice, keep a deep search of a small board far below its worst.
double likely_work(const Game& game, const Board& board, int moves) {
    const double boards = (game.has_score ? 120.0 : 25.0) * moves * moves;
    return std::min(search_work(cells_in(board), moves), boards * cells_in(board));
}

// Changes one cell of a corner at a time, and keeps each change that needs no fewer moves.
Board demanding_board(const Problem& problem, Random& random, int moves, double& work) {
    const Game game = problem.game();
    const Recipe recipe = recipe_near(problem, 3, random.between(3, 4));
    Line cells = recipe.tiles(moves + 1);
    cells.insert(cells.end(), {0, problem.rules.rock.value_or(0)});
    Board board(recipe.rows, recipe.columns);
    board.at(0, 0) = cells.front();
    int needed = 0;
    for (int step = 0; step < 600 && needed < moves && work > 0; ++step) {
        Board next = board;
        const int row = random.between(0, std::min(recipe.rows, 4) - 1);
        const int column = random.between(0, std::min(recipe.columns, 4) - 1);
        next.at(row, column) = random.pick(cells);
        work -= likely_work(game, next, std::min(moves, needed + 2));
        const int now = moves_needed(game, next, std::min(moves, needed + 2));
        if (now >= needed && largest_tile(problem.rules, next) > 0) {
            board = next;
            needed = now;
        }
    }
    return board;
}

// Boards that need all of their moves, or would gain by one more, in each legal orientation.
Input demanding_cases(const Problem& problem, Random& random) {
    Input cases;
    double work = problem.search ? work_for_climbing : 0;
    for (int round = 0; round < 24 && work > 0; ++round) {
        const Board board =
            demanding_board(problem, random, *problem.search + (round % 3 == 1 ? 1 : 0), work);
        for (int orientation = 0; orientation < orientation_count; ++orientation) {
            const Case item{.board = oriented(board, orientation), .moves = problem.search};
            if (is_legal(problem, {item})) {
                cases.push_back(item);
            }
        }
    }
    random.shuffle(cases);
    return cases;
}

// What was found for the judges' searches often serves other searches too.
Input stored_cases(const Problem& problem, Random& random) {
    Input cases;
    for (const int moves : {5, 10}) {
        for (const std::vector<StoredBoard>& boards :
             {chosen_boards(moves), stored_boards(moves)}) {
            for (const StoredBoard& stored : boards) {
                const Board board =
                    oriented(stored.board, random.between(0, orientation_count - 1));
                const Case item = fitted_case(problem, board, Direction::left);
                if (problem.search && board.size() <= 5 && is_legal(problem, {item})) {
                    cases.push_back(item);
                }
            }
        }
    }
    return cases;
}

// The commonest variant of each mistake comes before the second of any.
std::vector<const Variant*> in_turns(const Problem& problem, const Case& typical) {
    std::multimap<int, const Variant*> by_turn;
    for (const Mistake& mistake : catalogue(problem.game())) {
        int turn = 0;
        for (const Variant& variant : mistake.variants) {
            if (applies_to(variant, typical)) {
                by_turn.emplace(turn++, &variant);
            }
        }
    }
    std::vector<const Variant*> variants;
    variants.reserve(by_turn.size());
    for (const auto& [turn, variant] : by_turn) {
        variants.push_back(variant);
    }
    return variants;
}

struct Chooser {
    const Problem& problem;
    Input candidates;
    std::size_t most;
    std::vector<std::size_t> chosen{};
    std::map<std::size_t, Answer> answers{};
    std::map<std::pair<const Variant*, std::size_t>, bool> known{};
    double work = work_for_choosing;

    bool catches(const Variant& variant, std::size_t index) {
        const Case& item = candidates[index];
        const auto [entry, is_new] = known.emplace(std::pair(&variant, index), false);
        if (is_new && !is_too_slow(variant, item, problem.game())) {
            if (!answers.contains(index)) {
                answers[index] = answer_by_rules(problem, item);
            }
            work -= item.moves
                        ? likely_work(problem.game(), item.board, *item.moves)
                        : static_cast<double>(cells_in(item.board) * (item.later.size() + 2));
            entry->second = wrong_answer(variant, item, problem) != answers[index];
        }
        return entry->second;
    }

    // Returns whether anything catches it. It may never show, so it gets only a share of the work.
    bool cover(const Variant& variant, int wanted, double share) {
        const double work_to_leave = work * (1 - share);
        int found = 0;
        for (std::size_t i = 0; i < chosen.size() && found < wanted && work > 0; ++i) {
            found += catches(variant, chosen[i]) ? 1 : 0;
        }
        for (std::size_t index = 0; index < candidates.size() && found < wanted &&
                                    chosen.size() < most && work > std::max(work_to_leave, 0.0);
             ++index) {
            if (std::ranges::count(chosen, index) == 0 && catches(variant, index)) {
                chosen.push_back(index);
                ++found;
            }
        }
        return found > 0;
    }
};

}  // namespace

Input traps_for(const Problem& problem, Random& random, const std::function<Case()>& draw,
                std::size_t most) {
    const Input demanding = demanding_cases(problem, random);
    const Input stored = stored_cases(problem, random);
    Chooser chooser{problem, {}, most};
    for (std::size_t i = 0; chooser.candidates.size() < most_candidates; ++i) {
        if (i < demanding.size()) {
            chooser.candidates.push_back(demanding[i]);
        }
        if (i < stored.size()) {
            chooser.candidates.push_back(stored[i]);
        }
        chooser.candidates.push_back(draw());
    }
    std::vector<const Variant*> variants = in_turns(problem, chooser.candidates.front());
    const std::vector<Mistake>& mistakes = catalogue(problem.game());
    std::erase_if(variants, [&](const Variant* variant) {
        const bool is_commonest = std::ranges::any_of(
            mistakes, [&](const Mistake& mistake) { return mistake.variants.data() == variant; });
        return !chooser.cover(*variant, 1, is_commonest ? 0.25 : 0.04);
    });
    for (const Variant* variant : variants) {
        chooser.cover(*variant, 3, 0.04);
    }
    // The rest of the room goes to bugs that nobody has catalogued.
    Input traps;
    for (const std::size_t index : chooser.chosen) {
        traps.push_back(chooser.candidates[index]);
    }
    std::ranges::copy_if(demanding, std::back_inserter(traps), [&](const Case& item) {
        return traps.size() + most / 4 < most && std::ranges::count(traps, item) == 0;
    });
    return traps;
}

}  // namespace kit2048
