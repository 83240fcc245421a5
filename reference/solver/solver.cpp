// Depth-first search with three savings over the textbook's:
//  - The answer survives turning and mirroring, so every move is played as a push upwards of a
//    flipped or transposed grid, and nothing is turned back.
//  - The bound looks at how many tiles there are of each value, not only at the largest.
//  - A grid that was searched before, with at least as many moves left, is skipped.
#include "reference/solver/solver.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <unordered_map>

#include "reference/solver/any_game.hpp"
#include "reference/solver/grid.hpp"

namespace kit2048 {
namespace solver {
namespace {

int exponent_of(int tile) {
    return tile == 0 ? 0 : std::countr_zero(static_cast<unsigned>(tile));
}

Grid to_grid(const Board& board) {
    if (board.size() > max_side) {
        throw std::invalid_argument("the solver takes boards up to 32x32");
    }
    Grid grid{.rows = {}, .height = board.size(), .width = board.size()};
    for (int row = 0; row < board.size(); ++row) {
        for (int column = 0; column < board.size(); ++column) {
            const int tile = board.at(row, column);
            if (tile != 0 && (tile < 2 || !std::has_single_bit(static_cast<unsigned>(tile)))) {
                throw std::invalid_argument(std::to_string(tile) + " is not a tile");
            }
            grid.rows[row][column] = static_cast<std::uint8_t>(exponent_of(tile));
        }
    }
    return grid;
}

// The tile that would be left on top if every two equal tiles merged in every move.
int highest_hope(const Board& board, int moves) {
    long long sum = 0;
    std::array<int, 33> counts{};
    for (const int tile : board.cells()) {
        ++counts.at(exponent_of(tile));
        sum += tile;
    }
    if (sum >= 1LL << 31) {
        throw std::invalid_argument("the tiles sum to 2^31 or more");
    }
    for (int move = 0; move < moves; ++move) {
        for (int exponent = 31; exponent >= 1; --exponent) {
            counts.at(exponent + 1) += counts.at(exponent) / 2;
            counts.at(exponent) %= 2;
        }
    }
    int exponent = 31;
    while (exponent > 0 && counts.at(exponent) == 0) {
        --exponent;
    }
    return exponent;
}

// All tiles here are exponents.
struct Searcher {
    const Kernel& kernel;
    int best;
    int hope;
    std::unordered_map<std::string, int> moves_searched{};

    // To beat `best` in k moves, the tiles of the k values up to it must sum to its double.
    bool can_improve(const Grid& grid, int moves_left) const {
        if (moves_left == 0 || best == hope) {
            return false;
        }
        const int levels = std::min(moves_left, best);
        return levels > max_weighed_moves || kernel.weight(grid, best - levels) >= 1 << levels;
    }

    bool is_new(const Grid& grid, int moves_left) {
        // Near the leaves, searching again costs less than remembering.
        constexpr int fewest_moves_worth_remembering = 4;
        constexpr std::size_t most_grids = 32'000;  // At most a kilobyte each.
        if (moves_left < fewest_moves_worth_remembering) {
            return true;
        }
        if (moves_searched.size() == most_grids) {
            moves_searched.clear();
        }
        const std::string key(reinterpret_cast<const char*>(grid.rows.data()),
                              grid.height * sizeof(Row));
        int& searched = moves_searched[key];
        const bool is_deeper = searched < moves_left;
        searched = std::max(searched, moves_left);
        return is_deeper;
    }

    void visit(const Grid& grid, int moves_left) {
        if (!can_improve(grid, moves_left) || !is_new(grid, moves_left)) {
            return;
        }
        Grid transposed;
        kernel.transpose(grid, transposed);
        for (const Grid* from : std::array<const Grid*, 2>{&transposed, &grid}) {
            for (const bool upside_down : {false, true}) {
                Grid next;
                // The last move makes the same tiles from either side.
                if ((moves_left > 1 || !upside_down) && kernel.push_up(*from, upside_down, next)) {
                    best += kernel.holds(next, best + 1) ? 1 : 0;
                    visit(next, moves_left - 1);
                }
            }
        }
    }
};

}  // namespace
}  // namespace solver

int best_within(const Board& board, int moves, Instructions instructions) {
    if (moves < 0) {
        throw std::invalid_argument("the number of moves cannot be negative");
    }
    const solver::Kernel* const vectors =
        instructions == Instructions::fastest ? solver::avx2_kernel() : nullptr;
    const solver::Grid grid = solver::to_grid(board);
    solver::Searcher searcher{.kernel = vectors != nullptr ? *vectors : solver::portable_kernel(),
                              .best = solver::exponent_of(largest_tile(board)),
                              .hope = solver::highest_hope(board, moves)};
    searcher.visit(grid, moves);
    return searcher.best == 0 ? 0 : 1 << searcher.best;
}

std::vector<Direction> shortest_win(const Board& board, int moves) {
    return shortest_win(Game(), board, moves);
}

}  // namespace kit2048
