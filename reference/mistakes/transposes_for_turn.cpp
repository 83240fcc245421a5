#include "reference/mistakes/mistake.hpp"
#include "reference/symmetry.hpp"

namespace kit2048::mistakes {

Mistake transposes_for_turn(const Game& game) {
    std::vector<Variant> variants;
    for (const Direction wall : all_directions) {
        const Move move = [game, wall](const Board& board, Direction direction) {
            const bool is_across = is_horizontal(direction) != is_horizontal(wall);
            return moved(game, board, is_across ? turned_clockwise(wall) : wall);
        };
        variants.push_back(wrong_move(
            game, "only " + name_of(wall) + " and " + name_of(turned_clockwise(wall)), move));
    }
    return described(
        "transposes_for_turn", Cause::move,
        phrase("the tiles only ever move towards two of the four walls"),
        phrase("This happens when a transpose serves as a turn: two of them undo each other. A "
               "turn swaps row and column, and also counts one of them from the other end."),
        "the-seven-other-ways", variants);
}

}  // namespace kit2048::mistakes
