#include <algorithm>
#include <span>

#include "reference/mistakes/explore.hpp"

namespace kit2048::mistakes {
namespace {

// After a direction, only it and the later ones are left.
void search_in_order(const Game& game, const Board& board, std::span<const Direction> left,
                     int moves_left, int& best) {
    best = std::max(best, value_of(game, board));
    for (; !left.empty() && usual_bound(game, board, moves_left) > best; left = left.subspan(1)) {
        search_in_order(game, moved(game, board, left.front()), left, moves_left - 1, best);
    }
}

}  // namespace

Mistake ignores_move_order(const Game& game) {
    std::vector<Variant> variants;
    for (const Order& order : all_orders()) {
        const Search search = [game, order](const Board& board, int moves) {
            int best = 0;
            search_in_order(game, board, order, moves, best);
            return best;
        };
        variants.push_back({.name = order_name(order), .search = search});
    }
    return described("ignores_move_order", Cause::search,
                     phrase("the search never goes back to an earlier direction"),
                     phrase("Left then up is not the same as up then left. Try all four directions "
                            "at every step: you need every sequence, not every combination."),
                     "every-sequence-means-every-sequence", variants);
}

}  // namespace kit2048::mistakes
