#include <algorithm>

#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {
namespace {

Line merge_first_pair_only(const Line& line) {
    Line tiles = tiles_of(line);
    const auto pair = std::ranges::adjacent_find(tiles);
    if (pair != tiles.end()) {
        *pair *= 2;
        tiles.erase(pair + 1);
    }
    return tiles;
}

}  // namespace

Mistake one_merge_per_line() {
    return described(
        "one_merge_per_line", Cause::move, phrase("only one pair in a line merged"),
        phrase(
            "Each tile merges once, but a line can hold several merges: 2 2 4 4 becomes 4 8. Clear "
            "the merged flag when the next tile arrives."),
        "merge-once", in_all_or_one_direction("first pair only", move_by(merge_first_pair_only)));
}

}  // namespace kit2048::mistakes
