#include <algorithm>

#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {
namespace {

int count_gaps(const Game& /*game*/, const Board& board) {
    return static_cast<int>(std::ranges::count(board.cells(), 0));
}

// Of the directions that look equally good, it takes the first.
Search greedy_search(const Game& game, const Order& order,
                     int (*looks)(const Game&, const Board&)) {
    return [=](Board board, int moves) {
        for (int move = 0; move < moves; ++move) {
            const Direction choice = *std::ranges::max_element(order, {}, [&](Direction direction) {
                return looks(game, moved(game, board, direction));
            });
            board = moved(game, board, choice);
        }
        return value_of(game, board);
    };
}

}  // namespace

Mistake greedy(const Game& game) {
    std::vector<Variant> variants;
    for (const Order& order : all_orders()) {
        variants.push_back({.name = "largest tile, " + order_name(order),
                            .search = greedy_search(game, order, value_of)});
        variants.push_back({.name = "most merges, " + order_name(order),
                            .search = greedy_search(game, order, count_gaps)});
    }
    return described(
        "greedy", Cause::search, phrase("only the move that looks best now is followed"),
        phrase("A move that merges nothing can set up a larger merge later. Follow all four "
               "directions at every step."),
        "every-sequence-means-every-sequence", variants);
}

}  // namespace kit2048::mistakes
