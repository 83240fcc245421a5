#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {
namespace {

Line merge_in_twos(const Rules& rules, const Line& line) {
    Line tiles = tiles_of(line);
    for (std::size_t i = 0; i + 1 < tiles.size(); i += 2) {
        if (rules.merges(tiles[i], tiles[i + 1])) {
            tiles[i] += tiles[i + 1];
            tiles[i + 1] = 0;
        }
    }
    return tiles_of(tiles);
}

}  // namespace

Mistake skips_a_pair(const Game& game) {
    return described("skips_a_pair", Cause::move,
                     phrase("a tile that did not merge was not compared with the next"),
                     phrase("After two unequal tiles, the second can still merge with the third: 2 "
                            "4 4 becomes 2 8. Step past two tiles only when they have merged."),
                     "which-tiles-meet",
                     in_all_or_one_direction(game, "fixed pairs", line_move(game, merge_in_twos)));
}

}  // namespace kit2048::mistakes
