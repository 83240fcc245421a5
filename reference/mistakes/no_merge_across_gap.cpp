#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {
namespace {

Line merge_then_slide(const Rules& rules, const Line& given) {
    Line line = given;
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        if (rules.merges(line[i], line[i + 1])) {
            line[i] += line[i + 1];
            line[i + 1] = 0;
        }
    }
    return tiles_of(line);
}

}  // namespace

Mistake no_merge_across_gap(const Game& game) {
    return described(
        "no_merge_across_gap", Cause::move,
        phrase("equal tiles with a gap between them did not merge"),
        phrase("Gaps don't keep tiles apart: 2 . 2 becomes 4. Skip the gaps before you compare "
               "neighbours."),
        "gaps-dont-count",
        in_all_or_one_direction(game, "merges, then slides", line_move(game, merge_then_slide)));
}

}  // namespace kit2048::mistakes
