#include "reference/solver/any_game.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "reference/solver/solver.hpp"

namespace kit2048 {
namespace {

// Empty rows and columns change no answer, unless there are rocks.
Board padded_to_square(const Board& board) {
    Board square(board.longer_side());
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            square.at(row, column) = board.at(row, column);
        }
    }
    return square;
}

struct PlainSearch {
    const Game& game;
    long long best = 0;
    // Each tile is made in one way only, so two ways to one board score the same.
    std::set<std::pair<int, Board>> searched{};

    void visit(const Board& board, long long score, int moves_left) {
        const long long value = game.has_score ? score : largest_tile(game.rules, board);
        best = std::max(best, value);
        // Under either rule, a move at most doubles the largest tile.
        if (moves_left == 0 || (!game.has_score && value << moves_left <= best) ||
            (moves_left >= 3 && !searched.emplace(moves_left, board).second)) {
            return;
        }
        Board next;
        for (const Direction direction : all_directions) {
            next = board;
            const long long gain = make_move(game.rules, next, direction);
            if (next != board) {
                visit(next, score + gain, moves_left - 1);
            }
        }
    }
};

}  // namespace

long long best_in(const Game& game, const Board& board, int moves) {
    if (suits_tuned_solver(game)) {
        return best_within(board.is_square() ? board : padded_to_square(board), moves);
    }
    PlainSearch search{game};
    search.visit(board, 0, moves);
    return search.best;
}

int moves_needed(const Game& game, const Board& board, int moves) {
    const long long target = best_in(game, board, moves);
    int needed = 0;
    while (needed < moves && best_in(game, board, needed) < target) {
        ++needed;
    }
    return needed;
}

std::vector<Direction> shortest_win(const Game& game, const Board& board, int moves) {
    const long long target = best_in(game, board, moves);
    std::vector<Direction> sequence;
    for (int left = moves_needed(game, board, moves) - 1; left >= 0; --left) {
        Direction& last = sequence.emplace_back();
        for (const Direction direction : all_directions) {
            last = direction;
            const Played now = played(game.rules, board, sequence);
            if (best_in(game, now.board, left) + (game.has_score ? now.score : 0) == target) {
                break;
            }
        }
    }
    return sequence;
}

bool suits_tuned_solver(const Game& game) {
    return game.rules == Rules() && !game.has_score;
}

double search_work(int cells, int moves) {
    return cells * std::pow(4, std::min(moves, cells + 1));
}

}  // namespace kit2048
