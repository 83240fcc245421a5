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
    return {"leaves_old_tiles",
            "tiles that moved away are still in their old cells",
            "The merged line is shorter than the old one. Fill the rest of it with zeros.",
            1,
            "Gaps don't count",
            {wrong_move("no zeros after the last tile", move_by(write_over_old_line))}};
}

}  // namespace kit2048::mistakes
