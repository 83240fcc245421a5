#include "generator/abilities.hpp"

namespace kit2048 {

std::vector<Ability> abilities() {
    using namespace ability;
    return {{tiny_boards, 10},
            {equal_tiles, 10},
            {any_cell, 15},
            {large_boards, 15},
            {short_wins, 20},
            {every_sequence, 30},
            // Printing the input earns this one, so every other is worth more.
            {nothing_moves, 4},
            {slides[0], 6},
            {slides[1], 6},
            {slides[2], 6},
            {slides[3], 6},
            {one_pair, 12},
            {every_rule[0], 12},
            {every_rule[1], 12},
            {every_rule[2], 12},
            {every_rule[3], 12},
            {any_input, 12},
            {few_tiles, 20},
            {plain_boards, 20},
            {every_trap, 35},
            {every_limit, 25}};
}

}  // namespace kit2048
