// Named kinds of board, each made to show some bug.
#pragma once

#include "generator/random.hpp"
#include "reference/problems/problem.hpp"

namespace kit2048 {

struct Recipe {
    int size;
    std::optional<int> moves{};
    // These two steer the uniform family only.
    std::optional<int> percent_full{};
    int max_tile = largest_input_tile;
};

struct Family {
    std::string name;
    std::string description;
    Board (*make)(Random&, const Recipe&);  // For a move to the left.
    int min_size = 1;
    bool needs_search = false;
    bool likes_largest_size = false;
};

const std::vector<Family>& families();

// Throws an InputError that offers the nearest name.
const Family& find_family(std::string_view name);

bool can_make(const Family& family, const Recipe& recipe);

// A board that was made for a move to the left, turned to suit `direction`.
Case towards(Direction direction, const Board& board_for_left);

// A board of the family in a random orientation, with its direction turned to match.
Case make_case(Random& random, const Family& family, const Recipe& recipe);

}  // namespace kit2048
