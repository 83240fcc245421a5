#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {
namespace {

Line merge_where_they_stand(Line line) {
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        if (line[i] == line[i + 1]) {
            line[i] *= 2;
            line[i + 1] = 0;
        }
    }
    return line;
}

}  // namespace

Mistake never_slides() {
    return described("never_slides", Cause::move, phrase("tiles merge, but never slide"),
                     phrase("Every tile slides as far as it can, whether or not it merges: . 2 4 "
                            "becomes 2 4 and a gap."),
                     "gaps-dont-count",
                     in_all_or_one_direction("neighbours merge", move_by(merge_where_they_stand)));
}

}  // namespace kit2048::mistakes
