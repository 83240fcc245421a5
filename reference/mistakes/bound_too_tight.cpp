#include "reference/mistakes/explore.hpp"

namespace kit2048::mistakes {

Mistake bound_too_tight() {
    const auto one_doubling_short = [](const Board& board, int moves_left) {
        return doubling_bound(board, moves_left - 1);
    };
    std::vector<Variant> variants;
    for (const Order& order : all_orders()) {
        variants.push_back({.name = "one doubling short, " + order_name(order),
                            .search = search_of({.order = order, .bound = one_doubling_short})});
    }
    return {"bound_too_tight",
            "the bound cuts off a branch that could still win",
            "With k moves left the largest tile can double k times, not k - 1. Leave a branch only "
            "when even that cannot beat the best so far.",
            8,
            "The doubling bound",
            variants};
}

}  // namespace kit2048::mistakes
