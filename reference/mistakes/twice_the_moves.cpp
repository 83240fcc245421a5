#include "reference/mistakes/mistake.hpp"
#include "reference/solver/solver.hpp"

namespace kit2048::mistakes {

Mistake twice_the_moves() {
    const Variant twice{
        .name = "ten for five",
        .search = [](const Board& board, int moves) { return best_within(board, 2 * moves); },
        .is_slow_on = [](const Case& item) { return is_vast(item.board, 2 * item.moves.value()); }};
    return described("twice_the_moves", Cause::search,
                     phrase("the search plays twice as many moves as are allowed"),
                     phrase("Check the limit against the statement: one version of this problem "
                            "allows five moves, and the other ten."),
                     "counting-the-moves", {twice});
}

}  // namespace kit2048::mistakes
