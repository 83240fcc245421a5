#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {

Mistake too_many_moves(const Game& game) {
    const Search search = [=](const Board& board, int moves) {
        return best_value(game, board, moves + 1);
    };
    return described(
        "too_many_moves", Cause::search, phrase("the search plays one move too many"),
        phrase(
            "A depth that counts from 0 has used up its moves when it equals the limit, not when "
            "it passes it."),
        "counting-the-moves", {{.name = "one too many", .search = search}});
}

}  // namespace kit2048::mistakes
