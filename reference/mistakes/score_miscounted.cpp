#include "reference/mistakes/explore.hpp"

namespace kit2048::mistakes {
namespace {

// So many halves of the correct score.
Variant halves_of_score(const Game& game, const std::string& name, int halves) {
    return {.name = name,
            .search =
                [=](const Board& board, int moves) {
                    const long long start = value_of(game, board);
                    return static_cast<int>(start +
                                            (best_value(game, board, moves) - start) * halves / 2);
                },
            .play =
                [=](const Case& item) {
                    Played end = played(game.rules, item.board, item.sequence());
                    end.score = end.score * halves / 2;
                    return end;
                }};
}

}  // namespace

Mistake score_miscounted(const Game& game) {
    std::vector variants{halves_of_score(game, "counted twice", 4)};
    if (game.rules.merge == Merge::doubling) {
        variants.push_back(halves_of_score(game, "the tile before the merge", 1));
    }
    return described("score_miscounted", Cause::scoring,
                     phrase("each merge is scored twice, or by half"),
                     phrase("A merge scores the tile that it makes, once. Add to the score where "
                            "the two tiles become one, and nowhere else."),
                     "keeping-score", variants);
}

}  // namespace kit2048::mistakes
