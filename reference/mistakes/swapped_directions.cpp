#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {

// A search tries all four directions whatever they are called, so a swap cannot show in one. There,
// a direction that lacks its turn is missing_direction.
Mistake swapped_directions(const Game& game) {
    std::vector<Variant> variants;
    for (const Order& played : all_orders()) {
        if (played != all_directions) {
            variants.push_back(
                {"plays " + order_name(played) + " for " + order_name(all_directions),
                 [game, played](const Board& board, Direction direction) {
                     return moved(game, board, played.at(static_cast<int>(direction)));
                 }});
        }
    }
    // A branch that lacks its turn plays the direction that needs none.
    for (const Direction pushed : all_directions) {
        const Move push = [game, pushed](const Board& board, Direction) {
            return moved(game, board, pushed);
        };
        for (const Direction asked : all_directions) {
            if (asked != pushed) {
                variants.push_back({"plays " + name_of(pushed) + " for " + name_of(asked),
                                    only_towards(game, asked, push)});
            }
        }
    }
    return described(
        "swapped_directions", Cause::move,
        phrase("the tiles moved in another direction than the one asked for"),
        phrase("Each move is correct in itself, but some answer to the wrong name. Row 0 is at the "
               "top, and column 0 is at the left. If you turn the board, check which way and how "
               "often."),
        "every-line-every-direction", variants);
}

}  // namespace kit2048::mistakes
