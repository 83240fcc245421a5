#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {
namespace {

Move move_without_edge(const Game& game, bool last) {
    return [=](const Board& board, Direction direction) {
        Board after = moved(game, board, direction);
        const int index = last ? line_count(board, direction) - 1 : 0;
        set_line_from_wall(after, direction, index, line_from_wall(board, direction, index));
        return after;
    };
}

}  // namespace

Mistake skips_edge_line(const Game& game) {
    std::vector<Variant> variants =
        in_all_or_one_direction(game, "the last", move_without_edge(game, true));
    append(variants, in_all_or_one_direction(game, "the first", move_without_edge(game, false)));
    return described(
        "skips_edge_line", Cause::move, phrase("a row or column at the edge did not move"),
        phrase("Every line moves, from line 0 to line N - 1. Check where the loop over the lines "
               "starts and stops."),
        "every-line-every-direction", variants);
}

}  // namespace kit2048::mistakes
