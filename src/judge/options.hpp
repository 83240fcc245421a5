#pragma once

#include "generator/random.hpp"
#include "sandbox/sandbox.hpp"

namespace kit2048 {

inline constexpr Seed default_seed = 1;
inline constexpr int default_memory_mb = 512;

struct GradeOptions {
    Isolation isolation;
    Seed seed = default_seed;
    std::optional<int> milliseconds{};  // Unless set, the language's or the exercise's own.
    int memory_mb = default_memory_mb;
    bool sanitize = false;
    std::optional<fs::path> input{};  // The user's own case, to run in place of the kit's.
};

}  // namespace kit2048
