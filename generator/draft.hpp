// A suite while it is being made.
#pragma once

#include "generator/families.hpp"
#include "generator/suite.hpp"

namespace kit2048 {

struct Draft {
    const Problem& problem;
    Random random;
    std::vector<Test> tests{};

    Case draw(std::string_view family, int size) {
        return make_case(random, find_family(family), recipe_for(problem, size, size));
    }

    // Packs the cases into as few inputs as the problem allows.
    void add(std::string_view group, const Input& cases);
};

// Each is defined in the file of its kind of suite.
void add_fixed_size_moves(Draft& draft);
void add_many_moves(Draft& draft);
void add_searches(Draft& draft);
void add_any_game(Draft& draft);

}  // namespace kit2048
