// The checks of chapters 7 and 8.
#include <algorithm>

#include "generator/families.hpp"
#include "generator/stored_boards.hpp"
#include "judge/checks.hpp"
#include "reference/laws.hpp"
#include "reference/symmetry.hpp"
#include "runtime/cpp/drivers/move_budget.hpp"

namespace kit2048 {
namespace {

std::vector<Property> search_properties(const std::string& function,
                                        const std::vector<Case>& cases) {
    const auto property = [&](const char* name, bool (*law)(const Search&, const Board&, int)) {
        return Property{say(name, {{"function", function}}), [=](const Solution& solution) {
                            const Search search = [&](const Board& board, int moves) {
                                return solution({.board = board, .moves = moves}).at(0);
                            };
                            return std::ranges::all_of(cases, [&](const Case& item) {
                                return item.moves != 2 || law(search, item.board, 2);
                            });
                        }};
    };
    return {
        property(phrase("{function}: the same in all eight orientations"), survives_symmetries),
        property(phrase("{function}: more moves never lower the answer"), more_moves_never_lower)};
}

// `five_move_boards` is how many stored boards to add: each costs a slow search milliseconds.
Trial search_trial(const std::string& function, const Check& check, std::size_t five_move_boards) {
    Trial trial{.function = function, .cases = search_cases(check.seed)};
    trial.properties = search_properties(check.track.spelling(function), trial.cases);
    for (const StoredBoard& stored : stored_boards(5)) {
        if (stored.purpose != Purpose::timing && five_move_boards > 0) {
            trial.cases.push_back({.board = stored.board, .moves = stored.moves});
            --five_move_boards;
        }
    }
    return trial;
}

// The most moves played on one board, if every board was answered rightly within the budget.
std::variant<int, Failure> check_budget(const Check& check) {
    const std::vector<Case> cases = budget_cases();
    const auto [answers, outcome] = check.ask("budget=" + std::to_string(move_budget), cases);
    int most_played = 0;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        if (i < answers.size() && answers[i].size() != 2) {
            return Failure{OverBudget{cases[i]}, {}};
        }
        const Observation seen{
            cases[i], right_answer(cases[i]),
            i < answers.size() ? std::optional(Answer{answers[i].front()}) : std::nullopt};
        if (seen.failed()) {
            return Failure{FailedTrial{{"best_pruned", {cases[i]}}, {seen}, true}, outcome};
        }
        most_played = std::max(most_played, answers[i].back());
    }
    return most_played;
}

ExerciseEvidence check_search(const Check& check) {
    ExerciseEvidence both = run_trial(check, search_trial("best_of_every_sequence", check, 3));
    const Trial depth_first = search_trial("best_depth_first", check, 16);
    // After one time-out, nobody is kept waiting for another.
    const ExerciseEvidence second = grade_of(both, check.track.language).timed_out
                                        ? ExerciseEvidence{{{depth_first.function, 0, 1}}}
                                        : run_trial(check, depth_first);
    std::ranges::copy(second.groups, std::back_inserter(both.groups));
    std::ranges::copy(second.laws, std::back_inserter(both.laws));
    std::ranges::copy(second.failures, std::back_inserter(both.failures));
    both.printed = both.printed.empty() ? second.printed : both.printed;
    return both;
}

ExerciseEvidence check_pruned_search(const Check& check) {
    Trial trial = search_trial("best_pruned", check, 24);
    for (const StoredBoard& stored : stored_boards(5)) {
        if (stored.purpose == Purpose::doubling) {
            trial.cases.push_back({.board = stored.board, .moves = stored.moves});
        }
    }
    ExerciseEvidence evidence = run_trial(check, trial);
    if (!evidence.failures.empty() || check.own_case) {
        return evidence;
    }
    const std::variant<int, Failure> budget = check_budget(check);
    if (const auto* const failure = std::get_if<Failure>(&budget)) {
        evidence.failures = {*failure};
        evidence.groups.front().passed = 0;  // Right answers alone are chapter 7's.
    } else {
        evidence.most_moves_played = std::get<int>(budget);
    }
    return evidence;
}

}  // namespace

std::vector<Checker> search_checkers() {
    return {{"search", search_form, check_search},
            {"pruned_search", search_form, check_pruned_search}};
}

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

}  // namespace kit2048
