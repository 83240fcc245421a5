// The suite of a problem that has none of its own.
#include <algorithm>
#include <numeric>

#include "generator/abilities.hpp"
#include "generator/boards.hpp"
#include "generator/draft.hpp"
#include "generator/traps.hpp"
#include "reference/problems/answer.hpp"
#include "reference/solver/any_game.hpp"

namespace kit2048 {
namespace {

// A slow language must be able to pass, so a crowded board of this size is only a test of speed.
bool is_heavy(const Recipe& recipe) {
    const int cells = recipe.rows * recipe.columns;
    return recipe.moves && cells > 16 && search_work(cells, *recipe.moves) > 1 << 20;
}

Case scored_case(Random& random, const Family& family, const Recipe& recipe) {
    Recipe light = recipe;
    if (is_heavy(recipe)) {
        light.rows = std::min(recipe.rows, 3);
        light.columns = std::min(recipe.columns, 3);
    }
    const bool is_possible = can_make(family, light) && !family.needs_search;
    Case item = make_case(random, is_possible ? family : find_family("small_tiles"), light);
    item.board = spread_out(random, item.board, recipe.rows, recipe.columns);
    return item;
}

// As near to the usual game's as the limits allow: square, without rocks, and with few moves.
Recipe plain_recipe(const Problem& problem, int size) {
    Recipe recipe = recipe_near(problem, size, problem.rows.nearest_to(size));
    recipe.rules.rock.reset();
    recipe.sequence.max = recipe.sequence.min;
    return recipe;
}

// Two tiles that may well merge, and a larger one that is the answer half of the time.
Case with_few_tiles(Draft& draft) {
    const Recipe recipe = plain_recipe(draft.problem, 3);
    Case item = scored_case(draft.random, find_family("gapped_pairs"), recipe);
    Line cells = item.board.cells();
    const int kept = draft.random.between(2, 4);
    int tiles = 0;
    for (int& cell : cells) {
        cell = cell != 0 && ++tiles <= kept ? cell : 0;
    }
    item.board = board_of(cells, recipe.rows, recipe.columns);
    return item;
}

void add_easy_groups(Draft& draft) {
    // On a frozen board equal tiles never meet, which defeats a guess from their values.
    constexpr std::array plain_kinds{"small_tiles", "sparse", "frozen"};
    for (int round = 0; round < 8; ++round) {
        draft.add(ability::few_tiles, {with_few_tiles(draft)});
        const Recipe recipe = plain_recipe(draft.problem, 2 + round % 3);
        draft.add(ability::plain_boards,
                  {scored_case(draft.random, find_family(plain_kinds.at(round % 3)), recipe)});
    }
}

std::vector<int> shuffled(Random& random, Range range) {
    std::vector<int> values(range.max - range.min + 1);
    std::iota(values.begin(), values.end(), range.min);
    random.shuffle(values);
    return values;
}

void add_limits(Draft& draft) {
    constexpr std::size_t fewest_mixed_inputs = 16;
    const Problem& problem = draft.problem;
    Random& random = draft.random;
    const Range columns = problem.column_range();
    for (const int height : {problem.rows.min, problem.rows.max}) {
        for (const int width : {columns.min, columns.max}) {
            Recipe recipe = recipe_for(problem, height, width);
            recipe.sequence.min = recipe.sequence.max;
            for (const char* name : {"small_tiles", "largest_answer"}) {
                draft.add(ability::every_limit, {scored_case(random, find_family(name), recipe)});
            }
        }
    }
    // Every number of rows, and of columns, comes up.
    const std::vector<int> heights = shuffled(random, problem.rows);
    const std::vector<int> widths = shuffled(random, columns);
    for (std::size_t round = 0;
         round < std::max({heights.size(), widths.size(), fewest_mixed_inputs}); ++round) {
        // Every fourth has all the cases that it may.
        Input cases(round % 4 == 0 ? problem.most_cases() : std::min(problem.most_cases(), 3));
        for (std::size_t i = 0; i < cases.size(); ++i) {
            const Recipe recipe = problem.search && i >= 3
                                      ? recipe_near(problem, 3, 3)
                                      : recipe_for(problem, heights[(round + i) % heights.size()],
                                                   widths[(round + 2 * i) % widths.size()]);
            cases[i] = scored_case(random, random.pick(families()), recipe);
        }
        draft.add(ability::every_limit, cases);
    }
    if (const Recipe largest = recipe_for(problem, problem.rows.max, columns.max);
        is_heavy(largest)) {
        draft.add(timing_group, {make_case(random, find_family("small_tiles"), largest)});
    }
}

// The kinds on which most goes wrong come up most.
Case small_case(Draft& draft) {
    constexpr std::array kinds{"small_tiles", "small_tiles",  "small_tiles",  "chains",
                               "runs",        "gapped_pairs", "uniform",      "uniform",
                               "uniform",     "uniform",      "frozen",       "frozen",
                               "lone_corner", "lone_edge",    "lone_interior"};
    const int height = draft.random.between(2, 5);
    Recipe recipe = recipe_near(draft.problem, height, draft.random.between(2, 5));
    recipe.sequence.max = recipe.sequence.nearest_to(draft.random.between(1, 4));
    recipe.max_tile = recipe.tiles(draft.random.between(3, 6)).back();
    const std::string_view kind = draft.random.pick(kinds);
    Case item = scored_case(draft.random, find_family(kind), recipe);
    if (kind == "frozen") {  // Its largest tile is then seen in that one cell, or not at all.
        const int row = draft.random.between(0, recipe.rows - 1);
        item.board.at(row, draft.random.between(0, recipe.columns - 1)) = recipe.largest_tile;
    }
    return item;
}

}  // namespace

void add_any_game(Draft& draft) {
    constexpr std::size_t most_tests = 100;
    add_easy_groups(draft);
    add_limits(draft);
    const std::size_t room = most_tests - draft.tests.size();
    Input traps = traps_for(draft.problem, draft.random, [&] { return small_case(draft); }, room);
    while (traps.size() < room) {
        traps.push_back(small_case(draft));
    }
    for (const Case& item : traps) {
        draft.add(ability::every_trap, {item});
    }
}

}  // namespace kit2048
