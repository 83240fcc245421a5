#include "reference/mistakes/explore.hpp"

namespace kit2048::mistakes {
namespace {

Search scoring_merges_from(const Game& game, int start) {
    return search_of(
        {.game = game,
         .score_start = [start](const Board&) { return start; },
         .score_move = [game](const Board& before, Direction direction,
                              const Board&) { return largest_merge(game, before, direction); }});
}

}  // namespace

Mistake scores_only_merges(const Game& game) {
    return described(
        "scores_only_merges", Cause::scoring, phrase("only tiles made by a merge are scored"),
        phrase(
            "The largest tile may be there from the start and never merge. Score the whole board, "
            "not just the new tiles."),
        "what-to-score",
        {{.name = "starts from 0", .search = scoring_merges_from(game, 0)},
         {.name = "starts from 2", .search = scoring_merges_from(game, 2)}});
}

}  // namespace kit2048::mistakes
