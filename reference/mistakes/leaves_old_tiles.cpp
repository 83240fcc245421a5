#include <algorithm>

#include "reference/exercises.hpp"
#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {
namespace {

Line write_over_old_line(Line line) {
    std::ranges::copy(tiles_of(merge_line(line)), line.begin());
    return line;
}

}  // namespace

Mistake leaves_old_tiles() {
    return described(
        "leaves_old_tiles", Cause::move,
        phrase("tiles that moved away are still in their old cells"),
        phrase("The merged line is shorter than the old one. Fill the rest of it with zeros."),
        "gaps-dont-count",
        {wrong_move("no zeros after the last tile", move_by(write_over_old_line))});
}

}  // namespace kit2048::mistakes
