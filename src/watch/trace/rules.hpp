// All that watching knows of the game.
#pragma once

#include <optional>

namespace kit2048 {

struct Rules {
    bool (*is_tile)(int value);
    // What two tiles that meet become, if they merge.
    std::optional<int> (*merged)(int first, int second);
};

inline constexpr Rules usual_rules{
    [](int value) { return value >= 2 && value < 1 << 28 && (value & (value - 1)) == 0; },
    [](int first, int second) {
        return first == second ? std::optional(first + second) : std::nullopt;
    }};

}  // namespace kit2048
