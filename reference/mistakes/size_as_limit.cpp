#include "reference/mistakes/explore.hpp"

namespace kit2048::mistakes {

Mistake size_as_limit(const Game& game) {
    const Move up_to_size = [=](const Board& board, Direction direction) {
        return static_cast<int>(direction) < board.size() ? moved(game, board, direction) : board;
    };
    const Variant moves{
        .name = "N moves",
        .search = [=](const Board& board, int) { return best_value(game, board, board.size()); },
        .is_slow_on =
            [=](const Case& item) { return is_vast(game, item.board, item.board.size()); }};
    const Variant directions{.name = "N directions",
                             .search = search_of({.game = game, .move = up_to_size})};
    return described("size_as_limit", Cause::search,
                     phrase("the size of the board limits the search"),
                     phrase("N counts rows and columns, and nothing else. On a board of any size "
                            "there are four directions, and the same number of moves."),
                     "counting-the-moves", {moves, directions});
}

}  // namespace kit2048::mistakes
