#include "reference/mistakes/mistake.hpp"
#include "reference/symmetry.hpp"

namespace kit2048::mistakes {
namespace {

// All rows of the flags are one list, so a merge marks its whole column.
Board move_with_shared_flags(const Game& game, Board board, Direction direction) {
    Line marked(board.columns());
    for (int index = 0; index < line_count(board, direction); ++index) {
        const auto flag = [&](int depth) -> int& {
            return marked.at(is_horizontal(direction) ? depth : index);
        };
        set_line_from_wall(
            board, direction, index,
            merge_with_flags(game.rules, line_from_wall(board, direction, index), flag));
    }
    return board;
}

}  // namespace

Mistake shares_rows(const Game& game) {
    return described(
        "shares_rows", Cause::state, phrase("all the rows of a grid are one and the same row"),
        phrase("What is written to one row shows in all of them. In Python, [[0] * n] * n makes "
               "one row and names it n times: write [[0] * n for _ in range(n)]."),
        "fresh-flags",
        {wrong_move(game, "of the merged flags", std::bind_front(move_with_shared_flags, game))});
}

}  // namespace kit2048::mistakes
