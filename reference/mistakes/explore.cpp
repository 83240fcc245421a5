#include "reference/mistakes/explore.hpp"

#include <algorithm>
#include <set>

namespace kit2048::mistakes {
namespace {

struct Explorer {
    const SearchParts& parts;
    int best;
    std::set<std::pair<int, Board>> searched{};

    void visit(const Board& board, int moves_left) {
        if (moves_left == 0 || parts.bound(board, moves_left) <= best) {
            return;
        }
        // Remembering changes no answer. It makes ten moves quick enough to try many variants.
        if (moves_left >= 3 && !searched.emplace(moves_left, board).second) {
            return;
        }
        for (const Direction direction : parts.order) {
            const Board next = parts.move(board, direction);
            best = std::max(best, parts.score_move(board, direction, next));
            if (next != board) {
                visit(next, moves_left - 1);
            }
        }
    }
};

}  // namespace

long long doubling_bound(const Board& board, int moves_left) {
    return static_cast<long long>(largest_tile(board)) << moves_left;
}

Search search_of(const SearchParts& parts) {
    return [parts](const Board& board, int moves) {
        Explorer explorer{parts, parts.score_start(board)};
        explorer.visit(board, moves);
        return explorer.best;
    };
}

}  // namespace kit2048::mistakes
