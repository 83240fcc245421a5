#include "reference/mistakes/explore.hpp"

namespace kit2048::mistakes {
namespace {

Search scoring_merges_from(int start) {
    return search_of({.score_start = [start](const Board&) { return start; },
                      .score_move = [](const Board& before, Direction direction,
                                       const Board&) { return largest_merge(before, direction); }});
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
