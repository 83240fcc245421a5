#include "reference/mistakes/explore.hpp"

namespace kit2048::mistakes {
namespace {

// Nothing remembers that the top of the stack came from a merge.
Line merge_without_flag(const Rules& rules, const Line& line, bool cascades) {
    Line stack;
    for (const int tile : tiles_of(line)) {
        stack.push_back(tile);
        while (stack.size() >= 2 && rules.merges(stack.end()[-2], stack.back())) {
            stack.end()[-2] += stack.back();
            stack.pop_back();
            if (!cascades) {
                break;
            }
        }
    }
    return stack;
}

}  // namespace

Mistake merges_twice(const Game& game) {
    std::vector<Variant> variants;
    for (const bool cascades : {false, true}) {
        const Move move = move_by(game.rules, [=](const Line& line) {
            return merge_without_flag(game.rules, line, cascades);
        });
        for (Variant& variant :
             in_all_or_one_direction(game, cascades ? "cascading" : "with the next tile", move)) {
            variant.search = search_of({.game = game, .move = variant.move, .bound = sum_bound});
            variants.push_back(variant);
        }
    }
    return described(
        "merges_twice", Cause::move, phrase("a merged tile merged again"),
        phrase("A tile made by a merge is finished for this move: 2 2 4 becomes 4 4, not 8."),
        "merge-once", variants);
}

}  // namespace kit2048::mistakes
