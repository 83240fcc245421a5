#include <algorithm>

#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {
namespace {

Line merge_first_pair_only(const Rules& rules, const Line& line) {
    Line tiles = tiles_of(line);
    const auto pair = std::ranges::adjacent_find(tiles, std::bind_front(&Rules::merges, rules));
    if (pair != tiles.end()) {
        *pair += pair[1];
        tiles.erase(pair + 1);
    }
    return tiles;
}

}  // namespace

Mistake one_merge_per_line(const Game& game) {
    return described(
        "one_merge_per_line", Cause::move, phrase("only one pair in a line merged"),
        phrase(
            "Each tile merges once, but a line can hold several merges: 2 2 4 4 becomes 4 8. Clear "
            "the merged flag when the next tile arrives."),
        "merge-once",
        in_all_or_one_direction(game, "first pair only", line_move(game, merge_first_pair_only)));
}

}  // namespace kit2048::mistakes
