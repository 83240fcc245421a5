// Named kinds of board, each made to show some bug.
#pragma once

#include "generator/random.hpp"
#include "reference/problems/problem.hpp"

namespace kit2048 {

struct Recipe {
    int rows;
    std::optional<int> moves{};  // Of a search.
    // These two steer the uniform family only.
    std::optional<int> percent_full{};
    std::optional<int> max_tile{};

    int columns = rows;
    Rules rules{};
    int largest_tile = largest_input_tile;
    Range sequence{1, 1};  // How many moves a case gives, unless it is a search.

    // The smallest `count` of them, or all.
    Line tiles(std::size_t count = SIZE_MAX) const;
};

// A board that is square has as many columns as rows, whatever `columns` is.
Recipe recipe_for(const Problem& problem, int rows, int columns);

// Of the size nearest to this that the problem allows.
Recipe recipe_near(const Problem& problem, int rows, int columns);

struct Family {
    std::string name;
    std::string description;
    Board (*make)(Random&, const Recipe&);  // For a move to the left, and without rocks.
    int min_size = 1;
    bool needs_search = false;  // Of the usual game, five or ten moves deep.
    bool likes_largest_size = false;
    int fewest_values = 1;  // Of the tiles that the problem allows.
};

const std::vector<Family>& families();

// Throws an InputError that offers the nearest name.
const Family& find_family(std::string_view name);

bool can_make(const Family& family, const Recipe& recipe);

// A board that was made for a move to the left, turned to suit `direction`.
Case towards(Direction direction, const Board& board_for_left);

// A board of the family in a random orientation, with its direction turned to match. Any rocks and
// later moves are drawn at random.
Case make_case(Random& random, const Family& family, const Recipe& recipe);

}  // namespace kit2048
