#include "reference/mistakes/mistake.hpp"

#include <algorithm>

#include "reference/methods.hpp"
#include "reference/mistakes/explore.hpp"
#include "reference/vocabulary.hpp"

namespace kit2048 {

std::string name_of(Cause cause) {
    constexpr std::array names{"move", "state", "search", "scoring"};
    return names.at(static_cast<int>(cause));
}

bool applies_to(const Variant& variant, const Case& item) {
    return item.moves ? variant.search != nullptr : variant.move != nullptr;
}

Answer wrong_answer(const Variant& variant, const Case& item) {
    return item.moves ? Answer{variant.search(item.board, *item.moves)}
                      : variant.move(item.board, item.direction).cells();
}

std::vector<Variant> variants_for(const Mistake& mistake, const Problem& problem) {
    std::vector<Variant> variants = mistake.variants;
    const Case typical{.board = Board(), .moves = problem.moves};
    std::erase_if(variants, [&](const Variant& variant) { return !applies_to(variant, typical); });
    return variants;
}

namespace mistakes {

Mistake described(std::string id, Cause cause, std::string headline, std::string explanation,
                  std::string_view anchor, std::vector<Variant> variants) {
    const Section& section = find_section(anchor);
    return {std::move(id),
            std::move(headline),
            std::move(explanation),
            section.chapter,
            std::move(variants),
            section.anchor,
            cause};
}

std::vector<Order> all_orders() {
    std::vector<Order> orders;
    Order order = all_directions;
    do {
        orders.push_back(order);
    } while (std::ranges::next_permutation(order).found);
    return orders;
}

std::string order_name(const Order& order) {
    return name_of(order[0]) + " " + name_of(order[1]) + " " + name_of(order[2]) + " " +
           name_of(order[3]);
}

void append(std::vector<Variant>& variants, const std::vector<Variant>& more) {
    variants.insert(variants.end(), more.begin(), more.end());
}

bool is_vast(const Board& board, int moves) {
    return board.size() > 4 && moves > 10;
}

Variant wrong_move(const std::string& name, const Move& move) {
    return {name, move, search_of({.move = move})};
}

Move only_towards(Direction affected, const Move& move) {
    return [=](const Board& board, Direction direction) {
        return direction == affected ? move(board, direction) : four_directions(board, direction);
    };
}

std::vector<Variant> in_all_or_one_direction(const std::string& name, const Move& move) {
    std::vector<Variant> variants{wrong_move(name, move)};
    for (const Direction affected : all_directions) {
        variants.push_back(
            wrong_move(name + ", only " + name_of(affected), only_towards(affected, move)));
    }
    return variants;
}

}  // namespace mistakes
}  // namespace kit2048
