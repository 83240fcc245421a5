#include "reference/mistakes/explore.hpp"

namespace kit2048::mistakes {

// A bound that is one doubling short is the correct bound for one move fewer. No case can tell that
// from too_few_moves, so it is not a variant here.
Mistake bound_too_tight(const Game& game) {
    const auto one_doubling = [](const Game& played, const Board& board, int) {
        return usual_bound(played, board, 1);
    };
    std::vector<Variant> variants;
    for (const Order& order : all_orders()) {
        variants.push_back(
            {.name = "one doubling in all, " + order_name(order),
             .search = search_of({.game = game, .order = order, .bound = one_doubling})});
    }
    return described(
        "bound_too_tight", Cause::search,
        phrase("the bound cuts off a branch that could still win"),
        phrase(
            "With k moves left the largest tile can double k times. Leave a branch only when even "
            "that cannot beat the best so far."),
        "the-doubling-bound", variants);
}

}  // namespace kit2048::mistakes
