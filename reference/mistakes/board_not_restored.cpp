#include <algorithm>
#include <map>

#include "reference/mistakes/explore.hpp"

namespace kit2048::mistakes {
namespace {

// The global variables of a program that moves one board in place.
struct Globals {
    Board board;
    Board backup;
    int best;
};

struct InPlaceSearch {
    Game game;
    Order order;
    bool has_backup;  // One for all levels, so each level overwrites its caller's.
    // Remembering changes no answer. Without it, ten moves would take a million calls.
    std::map<std::pair<int, Board>, Globals> known{};

    Globals after_call(const Board& board, int moves_left) {
        Globals now{board, board, value_of(game, board)};
        if (const auto found = known.find({moves_left, board}); found != known.end()) {
            return found->second;
        }
        for (const Direction direction : order) {
            now.board = moved(game, now.board, direction);
            const int best = std::max(now.best, value_of(game, now.board));
            if (moves_left > 1) {
                now = after_call(now.board, moves_left - 1);
            }
            now.best = std::max(now.best, best);
            if (has_backup) {
                now.board = now.backup;
            }
        }
        return known[{moves_left, board}] = now;
    }
};

// The board is copied before the loop over the directions, or put back after it.
Variant one_copy_for_four_moves(const Game& game, const Order& order) {
    const Move move_on = [game, copy = std::optional<Board>()](const Board& board,
                                                               Direction direction) mutable {
        copy = moved(game, copy.value_or(board), direction);
        return *copy;
    };
    return {
        .name = "one copy for four moves, " + order_name(order),
        .search = search_of({.game = game, .move = move_on, .order = order, .bound = sum_bound}),
        .is_slow_on = [=](const Case& item) {
            return is_vast(game, item.board, 2 * item.moves.value());
        }};
}

}  // namespace

Mistake board_not_restored(const Game& game) {
    std::vector<Variant> variants;
    for (const bool has_backup : {true, false}) {
        for (const Order& order : all_orders()) {
            const Search search = [=](const Board& board, int moves) {
                return moves == 0
                           ? value_of(game, board)
                           : InPlaceSearch{game, order, has_backup}.after_call(board, moves).best;
            };
            const std::string kind = has_backup ? "one shared backup, " : "no backup, ";
            variants.push_back({.name = kind + order_name(order), .search = search});
        }
    }
    for (const Order& order : all_orders()) {
        variants.push_back(one_copy_for_four_moves(game, order));
    }
    return described(
        "board_not_restored", Cause::state,
        phrase("the board is not put back before the next direction is tried"),
        phrase(
            "All four directions must start from the same board. Give each level of the recursion "
            "a copy of its own."),
        "a-copy-for-each-branch", variants);
}

}  // namespace kit2048::mistakes
