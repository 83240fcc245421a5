#include <algorithm>
#include <set>

#include "reference/mistakes/explore.hpp"

namespace kit2048::mistakes {
namespace {

struct ForgetfulSearch {
    Game game;
    int best = 0;
    std::set<std::pair<int, Board>> searched{};

    void visit(const Board& board, int moves_left) {
        if (usual_bound(game, board, moves_left) <= best || moves_left == 0 ||
            !searched.emplace(moves_left, board).second) {
            return;
        }
        for (const Direction direction : all_directions) {
            if (moves_left == 1) {
                best = std::max(best, largest_merge(game, board, direction));
            } else {
                visit(moved(game, board, direction), moves_left - 1);
            }
        }
    }
};

}  // namespace

Mistake scores_only_last_move(const Game& game) {
    const Search search = [=](const Board& board, int moves) {
        ForgetfulSearch forgetful{game};
        forgetful.visit(board, moves);
        return forgetful.best;
    };
    return described("scores_only_last_move", Cause::scoring,
                     phrase("only the merges of the last move are scored"),
                     phrase("The best tile may be made early, and then only slide. Score the whole "
                            "board, or keep the best of all the moves."),
                     "what-to-score", {{.name = "starts from 0", .search = search}});
}

}  // namespace kit2048::mistakes
