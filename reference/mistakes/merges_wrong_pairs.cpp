#include <utility>

#include "reference/mistakes/explore.hpp"

namespace kit2048::mistakes {
namespace {

using PairTest = bool (*)(const Rules&, int ahead, int behind);

Line merge_if(PairTest merges, const Rules& rules, const Line& line) {
    Line tiles = tiles_of(line);
    for (std::size_t i = 0; i + 1 < tiles.size(); ++i) {
        if (merges(rules, tiles[i], tiles[i + 1])) {
            tiles[i] += std::exchange(tiles[i + 1], 0);
            ++i;
        }
    }
    return tiles_of(tiles);
}

}  // namespace

Mistake merges_wrong_pairs(const Game& game) {
    const std::vector<std::pair<std::string, PairTest>> tests{
        {"not two 1s",
         [](const Rules& rules, int a, int b) { return a != b && rules.merges(a, b); }},
        {"equal tiles too",
         [](const Rules& rules, int a, int b) { return a == b || rules.merges(a, b); }},
        {"only the smaller ahead",
         [](const Rules& rules, int a, int b) { return a <= b && rules.merges(a, b); }},
        {"only the larger ahead",
         [](const Rules& rules, int a, int b) { return a >= b && rules.merges(a, b); }},
        {"not 1 and 2",
         [](const Rules& rules, int a, int b) { return a + b != 3 && rules.merges(a, b); }}};
    std::vector<Variant> variants;
    variants.reserve(tests.size());
    for (const auto& [name, test] : tests) {
        variants.push_back(wrong_move(
            game, name, move_by(game.rules, std::bind_front(merge_if, test, game.rules))));
    }
    return described("merges_wrong_pairs", Cause::move,
                     phrase("the test of which tiles merge is wrong"),
                     phrase("Neighbours in the list 1, 2, 3, 5, 8 merge, in either order, and so "
                            "do two 1s. Other equal tiles don't."),
                     "other-tiles", variants);
}

}  // namespace kit2048::mistakes
