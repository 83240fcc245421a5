#pragma once

#include "generator/faults.hpp"
#include "generator/strength.hpp"
#include "support/test.hpp"

namespace kit2048 {

// The seed is only for the message of a failure.
inline void check_every_variant_is_caught_three_times(const Problem& problem, Seed seed,
                                                      const std::vector<Test>& tests) {
    for (const Variant& fault : faults_for(problem)) {
        BOOST_TEST(count_catches(problem, fault, tests, 3) == 3,
                   fmt::format("{}, seed {}: {}", problem.id, seed, fault.name));
    }
}

}  // namespace kit2048
