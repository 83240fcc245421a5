#include "reference/mistakes/explore.hpp"

namespace kit2048::mistakes {
namespace {

// A rock merges with nothing, but goes on the stack like a tile.
Line slide_with_rocks(const Rules& rules, const Line& line) {
    return tiles_of(merged_line(rules, tiles_of(line)));
}

}  // namespace

Mistake rock_slides(const Game& game) {
    return described(
        "rock_slides", Cause::move, phrase("a rock moved"),
        phrase(
            "A rock stays in its cell, even with a gap ahead of it. Write it back where it was."),
        "a-rock-is-a-wall",
        in_all_or_one_direction(game, "like a tile",
                                move_by(std::bind_front(slide_with_rocks, game.rules))));
}

}  // namespace kit2048::mistakes
