#include <algorithm>

#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {

Mistake too_few_moves(const Game& game) {
    const Search search = [=](const Board& board, int moves) {
        return best_value(game, board, std::max(moves - 1, 0));
    };
    return described(
        "too_few_moves", Cause::search, phrase("the search stops one move early"),
        phrase(
            "The last move is never played, or its result is never scored. Count the moves on one "
            "path through your search. A pruning bound that is one doubling short does the same."),
        "counting-the-moves", {{.name = "one too few", .search = search}});
}

}  // namespace kit2048::mistakes
