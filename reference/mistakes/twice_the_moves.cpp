#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {

Mistake twice_the_moves(const Game& game) {
    const Variant twice{
        .name = "twice as many",
        .search = [=](const Board& board, int moves) { return best_value(game, board, 2 * moves); },
        .is_slow_on =
            [=](const Case& item) { return is_vast(game, item.board, 2 * item.moves.value()); }};
    return described("twice_the_moves", Cause::search,
                     phrase("the search plays twice as many moves as are allowed"),
                     phrase("Check the limit against the statement: one version of this problem "
                            "allows five moves, and the other ten."),
                     "counting-the-moves", {twice});
}

}  // namespace kit2048::mistakes
