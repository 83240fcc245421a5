#include "reference/mistakes/mistake.hpp"
#include "reference/symmetry.hpp"

namespace kit2048::mistakes {
namespace {

Move turn_and_push(const Game& game, Direction pushed, bool repeats_turns) {
    return [=](const Board& board, Direction direction) {
        const int turns = turns_between(direction, pushed);
        const Board after = moved(game, oriented(board, turns), pushed);
        return repeats_turns ? oriented(after, turns) : after;
    };
}

}  // namespace

// A turned board has the same largest tile, so this cannot show in a search.
Mistake not_turned_back(const Game& game) {
    std::vector<Variant> variants;
    for (const Direction pushed :
         {Direction::down, Direction::left, Direction::up, Direction::right}) {
        const std::string name = "pushes " + name_of(pushed);
        variants.push_back({name, turn_and_push(game, pushed, false)});
        variants.push_back(
            {name + ", turns on instead of back", turn_and_push(game, pushed, true)});
    }
    return described(
        "not_turned_back", Cause::move, phrase("the board was not turned back"),
        phrase(
            "The tiles are correct, but the board is left turned. After k turns and the push, it "
            "takes 4 - k more turns to complete the circle."),
        "turning-back", variants);
}

}  // namespace kit2048::mistakes
