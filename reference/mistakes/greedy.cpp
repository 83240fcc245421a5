#include <algorithm>

#include "reference/methods.hpp"
#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {
namespace {

int count_gaps(const Board& board) {
    return static_cast<int>(std::ranges::count(board.cells(), 0));
}

// Of the directions that look equally good, it takes the first.
Search greedy_search(const Order& order, int (*looks)(const Board&)) {
    return [=](Board board, int moves) {
        for (int move = 0; move < moves; ++move) {
            const Direction choice = *std::ranges::max_element(order, {}, [&](Direction direction) {
                return looks(four_directions(board, direction));
            });
            board = four_directions(board, choice);
        }
        return largest_tile(board);
    };
}

}  // namespace

Mistake greedy() {
    std::vector<Variant> variants;
    for (const Order& order : all_orders()) {
        variants.push_back({.name = "largest tile, " + order_name(order),
                            .search = greedy_search(order, largest_tile)});
        variants.push_back({.name = "most merges, " + order_name(order),
                            .search = greedy_search(order, count_gaps)});
    }
    return described(
        "greedy", Cause::search, phrase("only the move that looks best now is followed"),
        phrase("A move that merges nothing can set up a larger merge later. Follow all four "
               "directions at every step."),
        "every-sequence-means-every-sequence", variants);
}

}  // namespace kit2048::mistakes
