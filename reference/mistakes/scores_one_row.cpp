#include <algorithm>

#include "reference/mistakes/explore.hpp"

namespace kit2048::mistakes {

Mistake scores_one_row(const Game& game) {
    const Scoring in_greatest_row = [](const Board& board) {
        return std::ranges::max(std::ranges::max(rows_of(board)));
    };
    return described(
        "scores_one_row", Cause::scoring, phrase("only the row that sorts last is scored"),
        phrase("max(max(rows)) compares the rows by their first cells, and then looks into just "
               "one of them. Take the largest tile of each row, and then the largest of those."),
        "what-to-score", wrong_scoring(game, "max(max(rows))", in_greatest_row));
}

}  // namespace kit2048::mistakes
