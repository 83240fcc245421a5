// The checks of chapters 7 and 8.
#include <algorithm>

#include <fmt/core.h>

#include "diagnose/exercise_failure.hpp"
#include "generator/families.hpp"
#include "generator/stored_boards.hpp"
#include "judge/checks.hpp"
#include "languages/drivers/move_budget.hpp"
#include "reference/laws.hpp"
#include "reference/symmetry.hpp"

namespace kit2048 {
namespace {

std::vector<Property> search_properties(const std::string& function,
                                        const std::vector<Case>& cases) {
    const auto property = [&](const std::string& name,
                              bool (*law)(const Search&, const Board&, int)) {
        return Property{function + ": " + name, [=](const Solution& solution) {
                            const Search search = [&](const Board& board, int moves) {
                                return solution({.board = board, .moves = moves}).at(0);
                            };
                            return std::ranges::all_of(cases, [&](const Case& item) {
                                return item.moves != 2 || law(search, item.board, 2);
                            });
                        }};
    };
    return {property("the same in all eight orientations", survives_symmetries),
            property("more moves never lower the answer", more_moves_never_lower)};
}

// `five_move_boards` is how many stored boards to add: each costs a slow search milliseconds.
Trial search_trial(const std::string& function, Seed seed, std::size_t five_move_boards) {
    Trial trial{.function = function, .cases = search_cases(seed)};
    trial.properties = search_properties(function, trial.cases);
    for (const StoredBoard& stored : stored_boards(5)) {
        if (stored.purpose != Purpose::timing && five_move_boards > 0) {
            trial.cases.push_back({.board = stored.board, .moves = stored.moves});
            --five_move_boards;
        }
    }
    return trial;
}

void show_over_budget(Result& result, const Case& item) {
    result.verdict = Verdict::time_limit;
    result.headline = fmt::format("played more than {} moves on one board", move_budget);
    const bool is_frozen = item == budget_cases().front();
    result.explanation =
        std::string("The budget counts calls of play, not seconds. ") +
        (is_frozen ? "No move changes this board, so there is nothing to search. See chapter 8, "
                     "\"Skip moves that change nothing\"."
                   : "Play each move once, skip one that changes nothing, and leave a branch that "
                     "cannot beat the best tile so far. See chapter 8, \"The doubling bound\".");
    result.counterexample =
        Counterexample{case_text(Form::search, item),
                       "",
                       "",
                       {picture_of(fmt::format("given, {} moves", *item.moves), item.board)}};
}

// Returns whether every board was answered rightly within the budget.
bool check_budget(Check& check) {
    std::vector<Call> calls;
    for (const Case& item : budget_cases()) {
        calls.push_back({"with_budget", item});
    }
    const Replies replies = check.driver.call(calls);
    int most_played = 0;
    for (std::size_t i = 0; i < calls.size(); ++i) {
        const Case& item = calls[i].item;
        if (i == replies.answers.size()) {
            explain_early_end(check, calls[i], replies.outcome);
            return false;
        }
        if (replies.answers[i].size() != 2) {
            show_over_budget(check.result, item);
            return false;
        }
        if (replies.answers[i].front() != right_answer(item).front()) {
            const std::vector<Observation> seen{
                {item, right_answer(item), Answer{replies.answers[i].front()}}};
            Check as_it_is{check.driver, check.form, item, check.result};
            explain_trial(as_it_is, {"best_pruned", {item}}, seen, replies.outcome);
            return false;
        }
        most_played = std::max(most_played, replies.answers[i].back());
    }
    check.result.findings.push_back(fmt::format(
        "On its hardest board it played {} moves, of a budget of {}.", most_played, move_budget));
    return true;
}

}  // namespace

std::vector<Case> search_cases(Seed seed) {
    Random random(seed);
    std::vector<Case> cases;
    for (int moves = 0; moves <= 3; ++moves) {
        const auto draw = [&](const char* family, int size) {
            return make_case(random, find_family(family), {size, moves});
        };
        cases.push_back(draw("single_tile", 1));
        for (const char* family :
             {"frozen", "lone_interior", "small_tiles", "one_move_more", "chains"}) {
            cases.push_back(draw(family, 3));
        }
        const Board repeat = line_case({2, 2, 4, 8}).board;
        for (int round = 0; round < 3 && moves >= 2; ++round) {
            const Board board = round == 0 ? repeat : draw("sharp", 2 + round).board;
            for (int orientation = 0; orientation < orientation_count; ++orientation) {
                cases.push_back({.board = oriented(board, orientation), .moves = moves});
            }
        }
    }
    cases.push_back(make_case(random, find_family("largest_answer"), {20, 2}));
    return cases;
}

// Textbook pruning plays under half the budget on each, in all 24 orders of the directions. The
// bound alone breaks the budget on the first, and skipping alone on the others.
std::vector<Case> budget_cases() {
    constexpr int moves = 10;
    return {
        {.board = {{2, 4}, {4, 2}}, .moves = moves},
        {.board = {{32, 64, 32, 32, 16},
                   {2, 4, 32, 16, 4},
                   {64, 16, 4, 64, 8},
                   {64, 64, 16, 32, 8},
                   {4, 16, 64, 64, 4}},
         .moves = moves},
        {.board = {{8, 8, 4, 16, 8},
                   {64, 4, 4, 0, 64},
                   {4, 0, 16, 4, 2},
                   {2, 16, 4, 0, 16},
                   {0, 4, 64, 2, 4}},
         .moves = moves},
        {.board = {{2, 8, 16, 2, 16},
                   {2, 16, 8, 2, 4},
                   {2, 2, 16, 16, 4},
                   {8, 2, 4, 4, 2},
                   {4, 16, 4, 2, 16}},
         .moves = moves},
    };
}

void check_search(Check& check) {
    const bool first_passed =
        run_trial(check, search_trial("best_of_every_sequence", check.result.seed, 3));
    if (!check.result.timed_out) {
        run_trial(check, search_trial("best_depth_first", check.result.seed, 16));
    } else {
        check.result.groups.push_back({"best_depth_first", 0, 1});
    }
    if (check.result.verdict != Verdict::accepted) {
        check.result.findings.emplace_back(first_passed ? "This was in best_depth_first."
                                                        : "This was in best_of_every_sequence.");
    }
}

void check_pruned_search(Check& check) {
    Trial trial = search_trial("best_pruned", check.result.seed, 24);
    for (const StoredBoard& stored : stored_boards(5)) {
        if (stored.purpose == Purpose::doubling) {
            trial.cases.push_back({.board = stored.board, .moves = stored.moves});
        }
    }
    // Right answers alone are chapter 7's, so the two parts earn their point together.
    if (run_trial(check, trial) && !check.own_case && !check_budget(check)) {
        check.result.groups.front().passed = 0;
    }
}

}  // namespace kit2048
