#include <algorithm>

#include "reference/mistakes/explore.hpp"

namespace kit2048::mistakes {
namespace {

// Correct, if the caller passes flags that are all 0.
Line merge_with_flags(const Line& line, Line& merged) {
    Line stack;
    for (const int tile : tiles_of(line)) {
        if (!stack.empty() && stack.back() == tile && merged[stack.size() - 1] == 0) {
            stack.back() *= 2;
            merged[stack.size() - 1] = 1;
        } else {
            stack.push_back(tile);
        }
    }
    return stack;
}

Board move_with_one_line_of_flags(const Board& board, Direction direction) {
    Line merged(board.size());
    return move_by([&](const Line& line) { return merge_with_flags(line, merged); })(board,
                                                                                     direction);
}

Board move_with_old_flags(Board board, Direction direction, Board& flags) {
    for (int index = 0; index < board.size(); ++index) {
        Line merged = line_from_wall(flags, direction, index);
        const Line line = merge_with_flags(line_from_wall(board, direction, index), merged);
        set_line_from_wall(board, direction, index, line);
        set_line_from_wall(flags, direction, index, merged);
    }
    return board;
}

// The flags are cleared before each sequence, where they should be before each move.
void search_with_old_flags(const Board& board, const Board& flags, int moves_left, int& best) {
    best = std::max(best, largest_tile(board));
    if (doubling_bound(board, moves_left) <= best) {
        return;
    }
    for (const Direction direction : all_directions) {
        Board next_flags = flags;
        const Board next = move_with_old_flags(board, direction, next_flags);
        if (next != board) {
            search_with_old_flags(next, next_flags, moves_left - 1, best);
        }
    }
}

int best_with_old_flags(const Board& board, int moves) {
    int best = 0;
    search_with_old_flags(board, Board(board.size()), moves, best);
    return best;
}

// The flags are made before the loop over the directions, so each branch leaves its own to the
// next.
Variant flags_from_another_branch(const Order& order) {
    const Move move = [flags = Board()](const Board& board, Direction direction) mutable {
        if (flags.size() == 0) {
            flags = Board(board.size());
        }
        return move_with_old_flags(board, direction, flags);
    };
    return {.name = "kept from branch to branch, " + order_name(order),
            .search = search_of({.move = move, .order = order})};
}

}  // namespace

Mistake stale_merge_flags() {
    std::vector<Variant> variants{
        wrong_move("kept from line to line", move_with_one_line_of_flags),
        {.name = "kept from move to move", .search = best_with_old_flags}};
    std::ranges::transform(all_orders(), std::back_inserter(variants), flags_from_another_branch);
    return described(
        "stale_merge_flags", Cause::state, phrase("an old merged flag stopped a merge"),
        phrase(
            "A merged flag belongs to one cell, for one move. Start every move with fresh flags, "
            "and every line too if the lines share them."),
        "fresh-flags", variants);
}

}  // namespace kit2048::mistakes
