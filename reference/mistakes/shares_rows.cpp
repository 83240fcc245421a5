#include "reference/mistakes/mistake.hpp"
#include "reference/symmetry.hpp"

namespace kit2048::mistakes {
namespace {

// All rows of the flags are one list, so a merge marks its whole column.
Board move_with_shared_flags(Board board, Direction direction) {
    std::vector<bool> marked(board.size());
    for (int index = 0; index < board.size(); ++index) {
        Line stack;
        const auto top_flag = [&] {
            return marked.at(is_horizontal(direction) ? stack.size() - 1 : index);
        };
        for (const int tile : tiles_of(line_from_wall(board, direction, index))) {
            if (!stack.empty() && stack.back() == tile && !top_flag()) {
                stack.back() *= 2;
                top_flag() = true;
            } else {
                stack.push_back(tile);
            }
        }
        set_line_from_wall(board, direction, index, stack);
    }
    return board;
}

}  // namespace

Mistake shares_rows() {
    return described(
        "shares_rows", Cause::state, phrase("all the rows of a grid are one and the same row"),
        phrase("What is written to one row shows in all of them. In Python, [[0] * n] * n makes "
               "one row and names it n times: write [[0] * n for _ in range(n)]."),
        "fresh-flags", {wrong_move("of the merged flags", move_with_shared_flags)});
}

}  // namespace kit2048::mistakes
