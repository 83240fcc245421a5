#include "reference/mistakes/explore.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <numeric>
#include <set>

namespace kit2048::mistakes {
namespace {

struct Explorer {
    const SearchParts& parts;
    int best;
    std::set<std::pair<int, Board>> searched{};

    void visit(const Board& board, int moves_left) {
        if (moves_left == 0 || parts.bound(parts.game, board, moves_left) <= best) {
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

long long usual_bound(const Game& game, const Board& board, int moves_left) {
    return game.has_score ? (moves_left > 0 ? LLONG_MAX : 0)
                          : static_cast<long long>(value_of(game, board)) << moves_left;
}

long long sum_bound(const Game& game, const Board& board, int /*moves_left*/) {
    const long long sum = std::accumulate(
        board.cells().begin(), board.cells().end(), 0LL,
        [&](long long total, int cell) { return cell == game.rules.rock ? total : total + cell; });
    return game.has_score                        ? LLONG_MAX
           : game.rules.merge == Merge::doubling ? std::bit_floor(static_cast<unsigned>(sum))
                                                 : sum;
}

int largest_merge(const Game& game, const Board& board, Direction direction) {
    int largest = 0;
    for (int index = 0; index < line_count(board, direction); ++index) {
        int open = 0;
        for (const int cell : tiles_of(line_from_wall(board, direction, index))) {
            const bool merges =
                open != 0 && cell != game.rules.rock && game.rules.merges(open, cell);
            largest = std::max(largest, merges ? open + cell : 0);
            open = merges || cell == game.rules.rock ? 0 : cell;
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

std::vector<Variant> wrong_scoring(const Game& game, const std::string& name,
                                   const Scoring& scoring) {
    const Scoring of_tiles = [=](const Board& board) {
        return game.rules.rock ? scoring(without_rocks(game.rules, board)) : scoring(board);
    };
    const auto score_move = [=](const Board&, Direction, const Board& after) {
        return of_tiles(after);
    };
    return {
        {.name = name,
         .search = search_of({.game = game, .score_start = of_tiles, .score_move = score_move})},
        {.name = name + ", after a move",
         .search = search_of({.game = game, .score_move = score_move})}};
}

}  // namespace kit2048::mistakes
