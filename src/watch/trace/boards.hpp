// The boards that a program has held, and what the game allows from each. Many programs turn the
// board and never turn it back, so boards are compared up to the eight symmetries.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>

#include "reference/board.hpp"

namespace kit2048 {

// What a correct program may do to a whole board. A move is often made of a slide and a merge.
enum class Operation { copy, turn, slide, merge_neighbours, merge_across_gaps, move };

inline constexpr std::array all_operations{Operation::copy,
                                           Operation::turn,
                                           Operation::slide,
                                           Operation::merge_neighbours,
                                           Operation::merge_across_gaps,
                                           Operation::move};

using BoardId = int;
using Shape = std::uint64_t;  // The same for a board in all eight orientations.

// A direction, and the orientation in which the result is left.
struct Way {
    Direction direction;
    int orientation;

    auto operator<=>(const Way&) const = default;
};

class Boards {
public:
    BoardId id_of(const Board& board);
    const Board& operator[](BoardId id) const { return entries_[id].board; }
    Shape shape(BoardId id) const { return entries_[id].shape; }

    // Flags, counters and garbage are grids too.
    bool has_tiles(BoardId id) const { return entries_[id].has_tiles; }

    BoardId result(Operation operation, BoardId from, Direction direction);
    std::vector<Way> ways(Operation operation, BoardId from, BoardId to);
    bool allows(Operation operation, BoardId from, BoardId to);

    // The way whose result differs least from `to`, and that result.
    std::pair<Way, Board> nearest(Operation operation, BoardId from, BoardId to,
                                  std::optional<Way> known = {});

private:
    struct Entry {
        Board board;
        std::array<Shape, 8> hashes{};
        Shape shape = 0;
        bool has_tiles = false;
        std::map<std::pair<Operation, Direction>, BoardId> results{};
    };

    std::deque<Entry> entries_;
    std::map<Board, BoardId> ids_;
};

int cells_that_differ(const Board& first, const Board& second);
long long sum_of_tiles(const Board& board);

}  // namespace kit2048
