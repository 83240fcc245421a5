#include "reference/mistakes/explore.hpp"

namespace kit2048::mistakes {

Mistake scores_one_corner(const Game& game) {
    const Scoring corner = [=](const Board& board) {
        return without_rocks(game.rules, board).at(0, 0);
    };
    const Search search = search_of(
        {.game = game,
         .score_start = corner,
         .score_move = [=](const Board&, Direction, const Board& after) { return corner(after); }});
    return described(
        "scores_one_corner", Cause::scoring, phrase("only the top left cell is scored"),
        phrase("The largest tile can end anywhere on the board. Check the indices in the loop that "
               "looks for it."),
        "what-to-score", {{.name = "top left", .search = search}});
}

}  // namespace kit2048::mistakes
