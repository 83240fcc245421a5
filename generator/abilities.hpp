// What the groups of a suite stand for. Each is earned whole or not at all.
#pragma once

#include <array>

#include "base/sentence.hpp"

namespace kit2048 {

struct Ability {
    std::string_view group;
    int points;
};

// The easiest first. The points of those that one suite has add up to 100.
std::vector<Ability> abilities();

namespace ability {

// Of a search. No guess passes the first two, and nearly any real search passes one of them.
inline constexpr std::string_view tiny_boards = phrase("solves boards of size 1 and 2");
inline constexpr std::string_view equal_tiles = phrase("merges a board of equal tiles");
inline constexpr std::string_view any_cell = phrase("finds the largest tile in any cell");
inline constexpr std::string_view large_boards = phrase("solves large boards with few tiles");
inline constexpr std::string_view short_wins = phrase("keeps the rules when moves are to spare");
inline constexpr std::string_view every_sequence =
    phrase("tries every sequence, and no longer one");

// Of one move. The arrays are in the order of all_directions.
inline constexpr std::string_view nothing_moves = phrase("prints a board that cannot move");
inline constexpr std::array<std::string_view, 4> slides{
    phrase("slides tiles left"), phrase("slides tiles up"), phrase("slides tiles right"),
    phrase("slides tiles down")};
inline constexpr std::string_view one_pair = phrase("merges a pair at the wall");
inline constexpr std::array<std::string_view, 4> every_rule{
    phrase("keeps every rule moving left"), phrase("keeps every rule moving up"),
    phrase("keeps every rule moving right"), phrase("keeps every rule moving down")};
inline constexpr std::string_view any_input = phrase("solves mixed inputs up to the limits");

// Of any other problem.
inline constexpr std::string_view few_tiles = phrase("solves boards with a few tiles");
inline constexpr std::string_view plain_boards = phrase("solves small, plain boards");
inline constexpr std::string_view every_trap = phrase("keeps every rule where it is easily broken");
inline constexpr std::string_view every_limit =
    phrase("solves inputs of every kind, up to the limits");

}  // namespace ability
}  // namespace kit2048
