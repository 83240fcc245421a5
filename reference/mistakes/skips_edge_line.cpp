#include "reference/methods.hpp"
#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {
namespace {

Move move_without_edge(bool last) {
    return [last](const Board& board, Direction direction) {
        Board moved = four_directions(board, direction);
        const int index = last ? board.size() - 1 : 0;
        set_line_from_wall(moved, direction, index, line_from_wall(board, direction, index));
        return moved;
    };
}

}  // namespace

Mistake skips_edge_line() {
    std::vector<Variant> variants = in_all_or_one_direction("the last", move_without_edge(true));
    append(variants, in_all_or_one_direction("the first", move_without_edge(false)));
    return described(
        "skips_edge_line", Cause::move, phrase("a row or column at the edge did not move"),
        phrase("Every line moves, from line 0 to line N - 1. Check where the loop over the lines "
               "starts and stops."),
        "every-line-every-direction", variants);
}

}  // namespace kit2048::mistakes
