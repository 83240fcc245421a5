#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {
namespace {

Line merge_where_they_stand(const Rules& rules, const Line& given) {
    Line line = given;
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        if (rules.merges(line[i], line[i + 1])) {
            line[i] += line[i + 1];
            line[i + 1] = 0;
        }
    }
    return line;
}

}  // namespace

Mistake never_slides(const Game& game) {
    return described(
        "never_slides", Cause::move, phrase("tiles merge, but never slide"),
        phrase("Every tile slides as far as it can, whether or not it merges: . 2 4 "
               "becomes 2 4 and a gap."),
        "gaps-dont-count",
        in_all_or_one_direction(game, "neighbours merge", line_move(game, merge_where_they_stand)));
}

}  // namespace kit2048::mistakes
