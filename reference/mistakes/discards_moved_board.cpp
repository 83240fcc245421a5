#include <algorithm>

#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {

// Every level of the search starts again from the first board, so it sees one move at most.
Mistake discards_moved_board(const Game& game) {
    const Search scores_old_board = [=](const Board& board, int) { return value_of(game, board); };
    const Search scores_moved_board = [=](const Board& board, int moves) {
        return best_value(game, board, std::min(moves, 1));
    };
    return described(
        "discards_moved_board", Cause::state, phrase("the search never goes on from a moved board"),
        phrase(
            "The answer is that of the first board, or of one move from it. Pass the board that a "
            "move returns on to the next move."),
        "a-copy-for-each-branch",
        {{.name = "scores the old board", .search = scores_old_board},
         {.name = "scores the moved board", .search = scores_moved_board}});
}

}  // namespace kit2048::mistakes
