#include <algorithm>

#include "reference/exercises.hpp"
#include "reference/methods.hpp"
#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {
namespace {

Line merge_from_far_end(const Line& line) {
    Line merged = tiles_of(merge_line(Line(line.rbegin(), line.rend())));
    std::ranges::reverse(merged);
    return merged;
}

}  // namespace

Mistake merges_far_pair() {
    const Move move = move_by(merge_from_far_end);
    std::vector<Variant> variants = in_all_or_one_direction("pairs from the far end", move);
    // A loop that always counts up starts at the wall for left and up only.
    variants.push_back(
        wrong_move("pairs from the top left", [move](const Board& board, Direction direction) {
            const bool starts_at_wall = direction == Direction::left || direction == Direction::up;
            return starts_at_wall ? four_directions(board, direction) : move(board, direction);
        }));
    return described(
        "merges_far_pair", Cause::move, phrase("of three equal tiles, the wrong two merged"),
        phrase("The pair nearest the wall merges first: read from the wall, 2 2 2 becomes 4 2, not "
               "2 4. Start each line at the wall."),
        "the-wall-pair-first", variants);
}

}  // namespace kit2048::mistakes
