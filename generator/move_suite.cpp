// The suites of the problems that ask for one move.
#include <algorithm>

#include "generator/abilities.hpp"
#include "generator/boards.hpp"
#include "generator/draft.hpp"

namespace kit2048 {
namespace {

std::string_view every_rule_towards(Direction direction) {
    return ability::every_rule.at(static_cast<int>(direction));
}

Case made_towards(Direction direction, Draft& draft, const Family& family, int size) {
    return towards(direction, family.make(draft.random, recipe_for(draft.problem, size, size)));
}

// A real game goes on past 2048.
void add_large_tiles(Draft& draft) {
    Input cases;
    for (int tile = 2 * largest_input_tile; tile <= draft.problem.largest_tile; tile *= 2) {
        for (const Direction direction : all_directions) {
            cases.push_back(towards(direction, board_with_line({tile, 0, tile}, 4)));
        }
    }
    draft.add(ability::any_input, cases);
}

// Every line of gaps, a tile and its double that has two tiles or more.
Input every_line_of_length(Random& random, int length, Direction direction) {
    std::vector<Line> lines = every_line(length, {0, 1, 2});
    std::erase_if(lines,
                  [&](const Line& line) { return std::ranges::count(line, 0) > length - 2; });
    random.shuffle(lines);
    Input cases;
    for (std::size_t first = 0; first < lines.size(); first += length) {
        Board board(length);
        for (int row = 0; row < length; ++row) {
            const int tile = random.tile(largest_input_tile / 2);
            for (int column = 0; column < length; ++column) {
                board.at(row, column) = tile * lines[(first + row) % lines.size()][column];
            }
        }
        cases.push_back(towards(direction, board));
    }
    return cases;
}

// Too many such lines exist for anyone to keep a table of the boards that are made of them.
Line unequal_tiles(Random& random) {
    Line tiles;
    for (int tile = 2; tile <= largest_input_tile; tile *= 2) {
        tiles.push_back(tile);
    }
    random.shuffle(tiles);
    return tiles;
}

// One case to an input, and no tile in the outer lines, so that a bug elsewhere costs nothing here.
void add_first_steps(Draft& draft) {
    draft.add(ability::nothing_moves, {{Board(4)}});
    draft.add(ability::nothing_moves, {draft.draw("frozen", 4)});
    const Line gaps(4);
    for (const Direction direction : all_directions) {
        const Line far = unequal_tiles(draft.random);
        const Line near = unequal_tiles(draft.random);
        const Board loose{gaps, {0, 0, far[0], far[1]}, {near[0], 0, near[1], near[2]}, gaps};
        draft.add(ability::slides.at(static_cast<int>(direction)), {towards(direction, loose)});
        draft.add(ability::one_pair,
                  {towards(direction, {gaps, {far[2], far[2], 0, 0}, gaps, gaps})});
    }
}

// An input for each size, so that a crash shows which size it comes from. Then as many cases as
// an input may have, of mixed sizes.
void add_every_size(Draft& draft) {
    const int max_size = draft.problem.rows.max;
    for (int size = 1; size <= max_size; ++size) {
        Input cases;
        for (const char* name : {"uniform", "small_tiles", "sparse", "edges", "largest_answer"}) {
            for (const Direction direction : all_directions) {
                cases.push_back(made_towards(direction, draft, find_family(name), size));
            }
        }
        draft.add(ability::any_input, cases);
    }
    for (int round = 0; round < 3; ++round) {
        Input cases;
        while (std::ssize(cases) < draft.problem.most_cases()) {
            cases.push_back(draft.draw("small_tiles", draft.random.between(1, max_size)));
        }
        draft.add(ability::any_input, cases);
    }
}

Input patterns_towards(Draft& draft, Direction direction) {
    Input cases;
    for (const Family& family : families()) {
        const int size = draft.random.between(3, std::min(8, draft.problem.rows.max));
        if (can_make(family, {size})) {
            cases.push_back(made_towards(direction, draft, family, size));
        }
    }
    return cases;
}

}  // namespace

void add_fixed_size_moves(Draft& draft) {
    const int size = draft.problem.rows.max;
    add_first_steps(draft);
    for (const Direction direction : all_directions) {
        const std::string_view group = every_rule_towards(direction);
        draft.add(group, every_line_of_length(draft.random, size, direction));
        for (const char* name : {"chains", "sparse", "largest_answer"}) {
            draft.add(group, {made_towards(direction, draft, find_family(name), size)});
        }
    }
    for (const char* name :
         {"uniform", "small_tiles", "runs", "gapped_pairs", "corners", "edges"}) {
        draft.add(ability::any_input, {draft.draw(name, size)});
    }
    if (draft.problem.cases) {  // Otherwise there is no room.
        add_large_tiles(draft);
    }
}

void add_many_moves(Draft& draft) {
    add_first_steps(draft);
    for (const Direction direction : all_directions) {
        const std::string_view group = every_rule_towards(direction);
        // One case to an input: these pass even if a program forgets to reset itself.
        for (const int size : {1, 2, 3, 4}) {
            draft.add(group, {towards(direction, random_board(draft.random, size, 75, 4))});
        }
        for (int round = 0; round < 3; ++round) {
            draft.add(group, patterns_towards(draft, direction));
        }
        for (int length = 2; length <= std::min(5, draft.problem.rows.max); ++length) {
            draft.add(group, every_line_of_length(draft.random, length, direction));
        }
    }
    add_every_size(draft);
    add_large_tiles(draft);
}

}  // namespace kit2048
