#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {

Mistake missing_direction(const Game& game) {
    const Move do_nothing = [](const Board& board, Direction) { return board; };
    std::vector<Variant> variants;
    variants.reserve(all_directions.size());
    for (const Direction missing : all_directions) {
        variants.push_back(
            wrong_move(game, "no " + name_of(missing), only_towards(game, missing, do_nothing)));
    }
    return described(
        "missing_direction", Cause::move, phrase("one of the four directions is never played"),
        phrase(
            "Check that left, up, right and down each have a branch of their own, with its own "
            "turn if you turn the board, and that a loop over the directions makes four rounds."),
        "every-line-every-direction", variants);
}

}  // namespace kit2048::mistakes
