#include <algorithm>

#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {
namespace {

Line merge_from_far_end(const Rules& rules, const Line& line) {
    Line merged = tiles_of(merged_line(rules, Line(line.rbegin(), line.rend())));
    std::ranges::reverse(merged);
    return merged;
}

}  // namespace

Mistake merges_far_pair(const Game& game) {
    const Move move = line_move(game, merge_from_far_end);
    std::vector<Variant> variants = in_all_or_one_direction(game, "pairs from the far end", move);
    // A loop that always counts up starts at the wall for left and up only.
    variants.push_back(wrong_move(
        game, "pairs from the top left", [game, move](const Board& board, Direction direction) {
            const bool starts_at_wall = direction == Direction::left || direction == Direction::up;
            return starts_at_wall ? moved(game, board, direction) : move(board, direction);
        }));
    return described(
        "merges_far_pair", Cause::move, phrase("of three equal tiles, the wrong two merged"),
        phrase("The pair nearest the wall merges first: read from the wall, 2 2 2 becomes 4 2, not "
               "2 4. Start each line at the wall."),
        "the-wall-pair-first", variants);
}

}  // namespace kit2048::mistakes
