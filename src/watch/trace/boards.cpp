#include "watch/trace/boards.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "reference/lines.hpp"
#include "reference/methods.hpp"
#include "reference/symmetry.hpp"

namespace kit2048 {
namespace {

// Of oriented(board, orientation), without making it.
Shape hash_of(const Board& board, int orientation) {
    const int last = board.size() - 1;
    Shape hash = 0;
    for (int cell = 0; cell < board.size() * board.size(); ++cell) {
        int row = cell / board.size();
        int column = cell % board.size();
        for (int turn = 0; turn < orientation % 4; ++turn) {
            column = std::exchange(row, last - column);
        }
        hash = (hash ^ (hash >> 29) ^
                (board.at(row, orientation >= 4 ? last - column : column) + 1U)) *
               0x9E3779B97F4A7C15;
    }
    return hash;
}

Line merged_in_place(Line line, bool across_gaps) {
    int* open = nullptr;
    for (int& tile : line) {
        if (open != nullptr && tile == *open) {
            *std::exchange(open, nullptr) += std::exchange(tile, 0);
        } else if (tile != 0 || !across_gaps) {
            open = tile != 0 ? &tile : nullptr;
        }
    }
    return line;
}

Board applied(Operation operation, const Board& board, Direction direction) {
    switch (operation) {
        case Operation::copy:
        case Operation::turn:
            return board;
        case Operation::slide:
            return move_by(tiles_of)(board, direction);
        case Operation::move:
            return four_directions(board, direction);
        default:
            return move_by([=](const Line& line) {
                return merged_in_place(line, operation == Operation::merge_across_gaps);
            })(board, direction);
    }
}

}  // namespace

BoardId Boards::id_of(const Board& board) {
    const auto [known, is_new] = ids_.emplace(board, static_cast<BoardId>(entries_.size()));
    if (is_new) {
        Entry& entry = entries_.emplace_back(Entry{board});
        for (int orientation = 0; orientation < orientation_count; ++orientation) {
            entry.hashes.at(orientation) = hash_of(board, orientation);
        }
        entry.shape = std::ranges::min(entry.hashes);
        entry.has_tiles =
            largest_tile(board) > 0 && std::ranges::all_of(board.cells(), [](int cell) {
                return cell >= 0 && cell < 1 << 28 && cell % 2 == 0;
            });
    }
    return known->second;
}

BoardId Boards::result(Operation operation, BoardId from, Direction direction) {
    const auto [known, is_new] =
        entries_[from].results.emplace(std::pair(operation, direction), from);
    if (is_new && has_tiles(from)) {
        known->second = id_of(applied(operation, entries_[from].board, direction));
    }
    return known->second;
}

std::vector<Way> Boards::ways(Operation operation, BoardId from, BoardId to) {
    std::vector<Way> found;
    for (const Direction direction : all_directions) {
        const Entry& made = entries_[result(operation, from, direction)];
        for (int orientation = 0; orientation < orientation_count; ++orientation) {
            if (made.hashes.at(orientation) == entries_[to].hashes.front()) {
                found.push_back({direction, orientation});
            }
        }
    }
    return found;
}

bool Boards::allows(Operation operation, BoardId from, BoardId to) {
    return operation == Operation::copy
               ? from == to
               : std::ranges::any_of(all_directions, [&](Direction direction) {
                     return shape(result(operation, from, direction)) == shape(to);
                 });
}

std::pair<Way, Board> Boards::nearest(Operation operation, BoardId from, BoardId to,
                                      std::optional<Way> known) {
    const auto made_by = [&](Way way) {
        return oriented((*this)[result(operation, from, way.direction)], way.orientation);
    };
    std::vector<Way> all;
    for (int orientation = 0; orientation < (operation == Operation::copy ? 1 : orientation_count);
         ++orientation) {
        for (const Direction direction : all_directions) {
            all.push_back({direction, orientation});
        }
    }
    // A board is far more often left as it lies than turned.
    const Way way = known ? *known : std::ranges::min(all, {}, [&](Way each) {
        return cells_that_differ(made_by(each), (*this)[to]) + (each.orientation == 0 ? 0 : 2);
    });
    return {way, made_by(way)};
}

int cells_that_differ(const Board& first, const Board& second) {
    return std::inner_product(first.cells().begin(), first.cells().end(), second.cells().begin(), 0,
                              std::plus(), std::not_equal_to());
}

long long sum_of_tiles(const Board& board) {
    return std::reduce(board.cells().begin(), board.cells().end(), 0LL);
}

}  // namespace kit2048
