#include "generator/generate.hpp"

#include <algorithm>

#include "base/input_error.hpp"

namespace kit2048 {
namespace {

Sentence range_text(int min, int max) {
    return min == max ? Sentence(min) : say("{min} to {max}", {{"min", min}, {"max", max}});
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
    if (family.needs_search && !problem.moves) {
        throw InputError(say("the family {family} is for searches, and {problem} asks for one move",
                             {{"family", family.name}, {"problem", problem.id}}));
    }
    return &family;
}

SizeRange wished_sizes(const Problem& problem, const Wishes& wishes, const Family* family) {
    SizeRange sizes = wishes.sizes.value_or(SizeRange{problem.min_size, problem.max_size});
    if (sizes.min > sizes.max || sizes.min < problem.min_size || sizes.max > problem.max_size) {
        throw InputError(say("{problem} has boards of size {sizes}, not {wished}",
                             {{"problem", problem.id},
                              {"sizes", range_text(problem.min_size, problem.max_size)},
                              {"wished", range_text(sizes.min, sizes.max)}}));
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
    const SizeRange sizes = wished_sizes(problem, wishes, family);
    const int max_tile = wishes.max_tile.value_or(largest_input_tile);
    if (max_tile == 0 || !is_cell(max_tile, largest_input_tile)) {
        throw InputError(say("--max-tile must be a power of two from 2 to {largest}",
                             {{"largest", largest_input_tile}}));
    }
    if (wishes.cases && (*wishes.cases < 1 || *wishes.cases > problem.max_cases)) {
        throw InputError(
            say("--cases must be {range} for {problem}",
                {{"range", range_text(1, problem.max_cases)}, {"problem", problem.id}}));
    }

    Random random(seed, index);
    constexpr int most_cases_unless_asked = 10;
    Input input(wishes.cases.value_or(
        random.between(1, std::min(problem.max_cases, most_cases_unless_asked))));
    for (Case& item : input) {
        const Recipe recipe{random.between(sizes.min, sizes.max), problem.moves,
                            wishes.percent_full, max_tile};
        item = make_case(random, family != nullptr ? *family : any_family(random, recipe), recipe);
    }
    return input;
}

}  // namespace kit2048
