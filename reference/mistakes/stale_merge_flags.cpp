#include <algorithm>

#include "reference/mistakes/explore.hpp"

namespace kit2048::mistakes {
namespace {

Board gaps_like(const Board& board) {
    return Board(board.rows(), board.columns());
}

Line merge_with(const Game& game, const Line& line, Line& flags) {
    return merge_with_flags(game.rules, line, [&](int depth) -> int& { return flags[depth]; });
}

Board move_with_one_line_of_flags(const Game& game, const Board& board, Direction direction) {
    Line flags(board.longer_side());
    return move_by([&](const Line& line) { return merge_with(game, line, flags); })(board,
                                                                                    direction);
}

Board move_with_old_flags(const Game& game, Board board, Direction direction, Board& flags) {
    for (int index = 0; index < line_count(board, direction); ++index) {
        Line marks = line_from_wall(flags, direction, index);
        const Line line = merge_with(game, line_from_wall(board, direction, index), marks);
        set_line_from_wall(board, direction, index, line);
        set_line_from_wall(flags, direction, index, marks);
    }
    return board;
}

Played play_with_old_flags(const Game& game, const Case& item) {
    Board flags = gaps_like(item.board);
    return played_by(game, item, [&](const Board& board, Direction direction) {
        return move_with_old_flags(game, board, direction, flags);
    });
}

// The flags are cleared before each sequence, where they should be before each move.
void search_with_old_flags(const Game& game, const Board& board, const Board& flags, int moves_left,
                           int& best) {
    best = std::max(best, value_of(game, board));
    if (usual_bound(game, board, moves_left) <= best) {
        return;
    }
    for (const Direction direction : all_directions) {
        Board next_flags = flags;
        const Board next = move_with_old_flags(game, board, direction, next_flags);
        if (next != board) {
            search_with_old_flags(game, next, next_flags, moves_left - 1, best);
        }
    }
}

int best_with_old_flags(const Game& game, const Board& board, int moves) {
    int best = 0;
    search_with_old_flags(game, board, gaps_like(board), moves, best);
    return best;
}

// The flags are made before the loop over the directions, so each branch leaves its own to the
// next.
Variant flags_from_another_branch(const Game& game, const Order& order) {
    const Move move = [game, flags = Board()](const Board& board, Direction direction) mutable {
        if (flags.size() == 0) {
            flags = gaps_like(board);
        }
        return move_with_old_flags(game, board, direction, flags);
    };
    return {.name = "kept from branch to branch, " + order_name(order),
            .search = search_of({.game = game, .move = move, .order = order})};
}

}  // namespace

Mistake stale_merge_flags(const Game& game) {
    std::vector<Variant> variants{
        wrong_move(game, "kept from line to line",
                   std::bind_front(move_with_one_line_of_flags, game)),
        {.name = "kept from move to move", .search = std::bind_front(best_with_old_flags, game)}};
    if (game.has_sequences) {
        variants.back().play = std::bind_front(play_with_old_flags, game);
    }
    for (const Order& order : all_orders()) {
        variants.push_back(flags_from_another_branch(game, order));
    }
    return described(
        "stale_merge_flags", Cause::state, phrase("an old merged flag stopped a merge"),
        phrase(
            "A merged flag belongs to one cell, for one move. Start every move with fresh flags, "
            "and every line too if the lines share them."),
        "fresh-flags", variants);
}

}  // namespace kit2048::mistakes
