#include <algorithm>

#include "reference/mistakes/explore.hpp"

namespace kit2048::mistakes {
namespace {

struct RestlessSearch {
    Game game;
    bool skips_idle_moves;
    int best = 0;

    void visit(const Board& board, int moves_left, std::optional<Direction> last) {
        best = std::max(best, value_of(game, board));
        if (usual_bound(game, board, moves_left) <= best) {
            return;
        }
        for (const Direction direction : all_directions) {
            if (direction == last) {
                continue;
            }
            const Board next = moved(game, board, direction);
            if (next != board || !skips_idle_moves) {
                visit(next, moves_left - 1, direction);
            }
        }
    }
};

Search restless_search(const Game& game, bool skips_idle_moves) {
    return [=](const Board& board, int moves) {
        RestlessSearch search{game, skips_idle_moves};
        search.visit(board, moves, std::nullopt);
        return search.best;
    };
}

// As if the sequences were the permutations of the directions.
int best_of_permutations(const Game& game, const Board& board, int moves) {
    int best = 0;
    for (const Order& order : all_orders()) {
        Board now = board;
        for (int move = 0; move < std::min(moves, 4); ++move) {
            now = moved(game, now, order.at(move));
        }
        best = std::max(best, value_of(game, now));
    }
    return best;
}

}  // namespace

Mistake never_repeats_direction(const Game& game) {
    return described(
        "never_repeats_direction", Cause::search,
        phrase("the search never plays one direction twice running"),
        phrase(
            "The same direction again can merge what the first move made: 2 2 4 becomes 4 4, and "
            "then 8."),
        "every-sequence-means-every-sequence",
        {{.name = "plays moves that change nothing", .search = restless_search(game, false)},
         {.name = "skips moves that change nothing", .search = restless_search(game, true)},
         {.name = "each direction once", .search = std::bind_front(best_of_permutations, game)}});
}

}  // namespace kit2048::mistakes
