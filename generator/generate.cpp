#include "generator/generate.hpp"

#include <algorithm>

#include "base/input_error.hpp"

namespace kit2048 {
namespace {

Sentence range_words(Range range) {
    return range.is_fixed() ? Sentence(range.min)
                            : say("{min} to {max}", {{"min", range.min}, {"max", range.max}});
}

// Null when any family will do.
const Family* wished_family(const Problem& problem, const Wishes& wishes) {
    const bool steers_uniform = wishes.percent_full || wishes.max_tile;
    if (!wishes.family && !steers_uniform) {
        return nullptr;
    }
    const Family& family = find_family(wishes.family.value_or("uniform"));
    if (steers_uniform && family.name != "uniform") {
        throw InputError(say("--density and --max-tile apply to the family uniform, not {family}",
                             {{"family", family.name}}));
    }
    if (family.needs_search && !problem.search) {
        throw InputError(say("the family {family} is for searches, and {problem} is none",
                             {{"family", family.name}, {"problem", problem.id}}));
    }
    if (!can_make(family, recipe_for(problem, family.min_size, family.min_size)) ||
        (family.needs_search && problem.game() != Game())) {
        throw InputError(say("the family {family} does not suit the rules of {problem}",
                             {{"family", family.name}, {"problem", problem.id}}));
    }
    return &family;
}

Range wished_sizes(const Problem& problem, Range allowed, const Wishes& wishes,
                   const Family* family) {
    const Range sizes = wishes.sizes.value_or(allowed);
    if (sizes.min > sizes.max || !allowed.contains(sizes.min) || !allowed.contains(sizes.max)) {
        throw InputError(say("{problem} has boards of size {sizes}, not {wished}",
                             {{"problem", problem.id},
                              {"sizes", range_words(allowed)},
                              {"wished", range_words(sizes)}}));
    }
    if (family == nullptr) {
        return sizes;
    }
    if (sizes.max < family->min_size) {
        throw InputError(say("the family {family} needs a size of at least {size}",
                             {{"family", family->name}, {"size", family->min_size}}));
    }
    const bool largest_only = family->likes_largest_size && !wishes.sizes;
    return {largest_only ? sizes.max : std::max(sizes.min, family->min_size), sizes.max};
}

const Family& any_family(Random& random, const Recipe& recipe) {
    std::vector<const Family*> possible;
    for (const Family& family : families()) {
        if (can_make(family, recipe)) {
            possible.push_back(&family);
        }
    }
    return *random.pick(possible);
}

}  // namespace

Input generate_input(const Problem& problem, const Wishes& wishes, Seed seed, int index) {
    const Family* const family = wished_family(problem, wishes);
    const Range rows = wished_sizes(problem, problem.rows, wishes, family);
    const Range columns = wished_sizes(problem, problem.column_range(), wishes, family);
    const Line tiles = problem.rules.tiles_up_to(problem.largest_tile);
    if (wishes.max_tile && std::ranges::count(tiles, *wishes.max_tile) == 0) {
        throw InputError(say("--max-tile must be a tile from {smallest} to {largest}",
                             {{"smallest", tiles.front()}, {"largest", tiles.back()}}));
    }
    if (const Range cases{1, problem.most_cases()}; !cases.contains(wishes.cases.value_or(1))) {
        throw InputError(say("--cases must be {range} for {problem}",
                             {{"range", range_words(cases)}, {"problem", problem.id}}));
    }

    Random random(seed, index);
    constexpr int most_cases_unless_asked = 10;
    Input input(wishes.cases.value_or(
        random.between(1, std::min(problem.most_cases(), most_cases_unless_asked))));
    for (Case& item : input) {
        const int height = random.between(rows.min, rows.max);
        Recipe recipe = recipe_for(
            problem, height, problem.columns ? random.between(columns.min, columns.max) : height);
        recipe.percent_full = wishes.percent_full;
        recipe.max_tile = wishes.max_tile;
        item = make_case(random, family != nullptr ? *family : any_family(random, recipe), recipe);
    }
    return input;
}

}  // namespace kit2048
