#pragma once

#include "generator/families.hpp"

namespace kit2048 {

// What a user may ask of random inputs. Whatever is left unset is drawn at random.
struct Wishes {
    std::optional<Range> sizes{};  // Of both sides.
    std::optional<std::string> family{};
    std::optional<int> cases{};  // In one input.
    std::optional<int> percent_full{};
    std::optional<int> max_tile{};
};

// Input number `index` of this seed: the same on every machine. Throws an InputError for wishes
// that the problem cannot meet.
Input generate_input(const Problem& problem, const Wishes& wishes, Seed seed, int index);

}  // namespace kit2048
