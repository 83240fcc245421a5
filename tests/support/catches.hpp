#pragma once

#include "generator/strength.hpp"
#include "reference/mistakes/catalogue.hpp"
#include "support/test.hpp"

namespace kit2048 {

// The seed is only for the message of a failure.
inline void check_every_variant_is_caught_three_times(const Problem& problem, Seed seed,
                                                      const std::vector<Test>& tests) {
    for (const Mistake& mistake : catalogue()) {
        for (const Variant& variant : variants_for(mistake, problem)) {
            BOOST_TEST(
                count_catches(variant, tests, 3) == 3,
                fmt::format("{}, seed {}: {}, {}", problem.id, seed, mistake.id, variant.name));
        }
    }
}

}  // namespace kit2048
