#include <algorithm>

#include "reference/mistakes/explore.hpp"

namespace kit2048::mistakes {
namespace {

int largest_merge(const Board& before, Direction direction, const Board& /*after*/) {
    int largest = 0;
    for (int index = 0; index < before.size(); ++index) {
        const Line tiles = tiles_of(line_from_wall(before, direction, index));
        for (std::size_t i = 1; i < tiles.size(); ++i) {
            if (tiles[i - 1] == tiles[i]) {
                largest = std::max(largest, 2 * tiles[i]);
            }
        }
    }
    return largest;
}

Search scoring_merges_from(int start) {
    return search_of(
        {.score_start = [start](const Board&) { return start; }, .score_move = largest_merge});
}

}  // namespace

Mistake scores_only_merges() {
    return described(
        "scores_only_merges", Cause::scoring, phrase("only tiles made by a merge are scored"),
        phrase(
            "The largest tile may be there from the start and never merge. Score the whole board, "
            "not just the new tiles."),
        "what-to-score",
        {{.name = "starts from 0", .search = scoring_merges_from(0)},
         {.name = "starts from 2", .search = scoring_merges_from(2)}});
}

}  // namespace kit2048::mistakes
