#include <algorithm>

#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {
namespace {

Line write_over_old_line(const Rules& rules, const Line& given) {
    Line line = given;
    std::ranges::copy(tiles_of(merged_line(rules, line)), line.begin());
    return line;
}

}  // namespace

Mistake leaves_old_tiles(const Game& game) {
    return described(
        "leaves_old_tiles", Cause::move,
        phrase("tiles that moved away are still in their old cells"),
        phrase("The merged line is shorter than the old one. Fill the rest of it with zeros."),
        "gaps-dont-count",
        {wrong_move(game, "no zeros after the last tile", line_move(game, write_over_old_line))});
}

}  // namespace kit2048::mistakes
