#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {
namespace {

Line merge_without_clearing(const Rules& rules, const Line& line, bool merges_again) {
    Line tiles = tiles_of(line);
    for (std::size_t i = 0; i + 1 < tiles.size(); ++i) {
        if (rules.merges(tiles[i], tiles[i + 1])) {
            tiles[i] += tiles[i + 1];
            i += merges_again ? 0 : 1;
        }
    }
    return tiles;
}

}  // namespace

Mistake keeps_merged_tile(const Game& game) {
    std::vector<Variant> variants;
    for (const bool merges_again : {true, false}) {
        const Move move = move_by(game.rules, [=](const Line& line) {
            return merge_without_clearing(game.rules, line, merges_again);
        });
        append(variants,
               in_all_or_one_direction(
                   game, merges_again ? "it can merge again" : "it is passed over", move));
    }
    return described("keeps_merged_tile", Cause::move,
                     phrase("a merge doubled one tile and kept the other"),
                     phrase("A merge uses up both tiles: 2 2 becomes 4, not 4 2. Clear the second "
                            "tile when you double the first."),
                     "count-the-tiles", variants);
}

}  // namespace kit2048::mistakes
