#include "reference/mistakes/explore.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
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
        const Move move = parts.move;
        for (const Direction direction : parts.order) {
            const Board next = move(board, direction);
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

long long sum_bound(const Board& board, int /*moves_left*/) {
    const int sum = std::accumulate(board.cells().begin(), board.cells().end(), 0);
    return std::bit_floor(static_cast<unsigned>(sum));
}

int largest_merge(const Board& board, Direction direction) {
    int largest = 0;
    for (int index = 0; index < board.size(); ++index) {
        const Line tiles = tiles_of(line_from_wall(board, direction, index));
        for (std::size_t i = 1; i < tiles.size(); ++i) {
            if (tiles[i - 1] == tiles[i]) {
                largest = std::max(largest, 2 * tiles[i]);
            }
        }
    }
    return largest;
}

Search search_of(const SearchParts& parts) {
    return [parts](const Board& board, int moves) {
        Explorer explorer{parts, parts.score_start(board)};
        explorer.visit(board, moves);
        return explorer.best;
    };
}

std::vector<Variant> wrong_scoring(const std::string& name, const Scoring& scoring) {
    const auto score_move = [=](const Board&, Direction, const Board& after) {
        return scoring(after);
    };
    return {{.name = name, .search = search_of({.score_start = scoring, .score_move = score_move})},
            {.name = name + ", after a move", .search = search_of({.score_move = score_move})}};
}

}  // namespace kit2048::mistakes
