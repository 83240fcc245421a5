#include "watch/trace/boards.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "reference/symmetry.hpp"

namespace kit2048 {
namespace {

// Visits the cells of oriented(board, orientation) in order, without making it.
template <typename Visit>
void visit_oriented(const Board& board, int orientation, const Visit& visit) {
    const int last = board.size() - 1;
    for (int cell = 0; cell < board.size() * board.size(); ++cell) {
        int row = cell / board.size();
        int column = cell % board.size();
        for (int turn = 0; turn < orientation % 4; ++turn) {
            column = std::exchange(row, last - column);
        }
        visit(cell, board.at(row, orientation >= 4 ? last - column : column));
    }
}

Shape shape_of(const Board& board) {
    Shape least = UINT64_MAX;
    for (int orientation = 0; orientation < orientation_count; ++orientation) {
        Shape hash = 0;
        visit_oriented(board, orientation, [&](int /*cell*/, int tile) {
            hash = (hash ^ (hash >> 29) ^ (tile + 1U)) * 0x9E3779B97F4A7C15;
        });
        least = std::min(least, hash);
    }
    return least;
}

Line merged_in_place(Line line, bool across_gaps, const Rules& rules) {
    int* open = nullptr;
    for (int& tile : line) {
        if (open != nullptr && tile != 0 && rules.merges(*open, tile)) {
            *std::exchange(open, nullptr) += tile;
            tile = 0;
        } else if (tile != 0 || !across_gaps) {
            open = tile != 0 ? &tile : nullptr;
        }
    }
    return line;
}

Line applied(Operation operation, const Line& line, const Rules& rules) {
    switch (operation) {
        case Operation::clear:
            return {};
        case Operation::turn:
            return line;
        case Operation::slide:
            return tiles_of(line);
        case Operation::move:
            return tiles_of(merged_in_place(line, true, rules));
        default:
            return merged_in_place(line, operation == Operation::merge_across_gaps, rules);
    }
}

}  // namespace

BoardId Boards::id_of(const Board& board) {
    const auto [known, is_new] = ids_.emplace(board, static_cast<BoardId>(entries_.size()));
    if (is_new) {
        const Line tiles = tiles_of(without_rocks(rules_, board).cells());
        // Where 1 is a tile, a grid with no other is far likelier to hold flags.
        const bool is_board =
            largest_tile(rules_, board) > 1 && std::ranges::all_of(tiles, [&](int tile) {
                return rules_.is_cell(tile, largest_watched_tile);
            });
        entries_.push_back({board, shape_of(board), is_board ? static_cast<int>(tiles.size()) : 0});
    }
    return known->second;
}

BoardId Boards::result(Operation operation, BoardId from, Direction direction) {
    const auto [known, is_new] =
        entries_[from].results.emplace(std::pair(operation, direction), from);
    if (is_new && operation != Operation::turn &&
        (tile_count(from) > 0 || operation == Operation::clear)) {
        const auto rule = [&](const Line& line) { return applied(operation, line, rules_); };
        known->second = id_of(move_by(operation == Operation::clear ? Rules() : rules_, rule)(
            entries_[from].board, direction));
    }
    return known->second;
}

bool Boards::allows(Operation operation, BoardId from, BoardId to) {
    return std::ranges::any_of(all_directions, [&](Direction direction) {
        return shape(result(operation, from, direction)) == shape(to);
    });
}

int Boards::distance(BoardId from, int orientation, BoardId to) const {
    const std::vector<int>& others = entries_[to].board.cells();
    int differing = 0;
    visit_oriented(entries_[from].board, orientation,
                   [&](int cell, int tile) { differing += tile != others[cell] ? 1 : 0; });
    return differing;
}

long long sum_of_tiles(const Board& board) {
    return std::reduce(board.cells().begin(), board.cells().end(), 0LL);
}

}  // namespace kit2048
