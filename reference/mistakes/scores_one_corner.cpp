#include "reference/mistakes/explore.hpp"

namespace kit2048::mistakes {

Mistake scores_one_corner() {
    const Search search = search_of({
        .score_start = [](const Board& board) { return board.at(0, 0); },
        .score_move = [](const Board&, Direction, const Board& after) { return after.at(0, 0); },
    });
    return described(
        "scores_one_corner", Cause::scoring, phrase("only the top left cell is scored"),
        phrase("The largest tile can end anywhere on the board. Check the indices in the loop that "
               "looks for it."),
        "what-to-score", {{.name = "top left", .search = search}});
}

}  // namespace kit2048::mistakes
