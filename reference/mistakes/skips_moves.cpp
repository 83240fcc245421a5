#include "reference/mistakes/explore.hpp"

namespace kit2048::mistakes {
namespace {

// It plays only the moves from `first` up to `end`, both counted back from the end if negative.
Variant playing_only(const Game& game, const std::string& name, int first, std::optional<int> end) {
    return {.name = name, .play = [=](const Case& item) {
                const std::vector<Direction> all = item.sequence();
                const auto at = [&](int place) {
                    return (place < 0 ? all.end() : all.begin()) + place;
                };
                return played(game.rules, item.board, {at(first), end ? at(*end) : all.end()});
            }};
}

}  // namespace

Mistake skips_moves(const Game& game) {
    return described(
        "skips_moves", Cause::search, phrase("not all of the given moves are played"),
        phrase("Play every move of the input, in order, each on the board that the one before it "
               "left."),
        "keeping-score",
        {playing_only(game, "only the first", 0, 1), playing_only(game, "only the last", -1, {}),
         playing_only(game, "all but the last", 0, -1),
         playing_only(game, "all but the first", 1, {})});
}

}  // namespace kit2048::mistakes
