#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {
namespace {

Line slide_then_merge(const Rules& rules, const Line& line) {
    Line tiles = tiles_of(line);
    for (std::size_t i = 1; i < tiles.size(); ++i) {
        if (rules.merges(tiles[i - 1], tiles[i])) {
            tiles[i - 1] += tiles[i];
            tiles[i] = 0;
        }
    }
    return tiles;
}

}  // namespace

Mistake leaves_gap(const Game& game) {
    return described(
        "leaves_gap", Cause::move, phrase("a merge left a gap behind it"),
        phrase("A merge frees a cell, and the tiles behind it slide on: 2 2 8 becomes 4 8, with no "
               "gap between them."),
        "gaps-dont-count",
        in_all_or_one_direction(game, "no slide after merging", line_move(game, slide_then_merge)));
}

}  // namespace kit2048::mistakes
