// The boards that a program has held, and what the game allows from each. Many programs turn the
// board and never turn it back, so boards are compared up to the eight symmetries.
#pragma once

#include <cstdint>
#include <deque>
#include <map>

#include "reference/rules.hpp"

namespace kit2048 {

// What a correct program may do to a whole board. A move is often made of a slide and a merge. A
// copy is a turn that leaves the board as it lies.
enum class Operation { clear, turn, slide, merge_neighbours, merge_across_gaps, move };

inline constexpr int largest_watched_tile = 1 << 27;

using BoardId = int;
using Shape = std::uint64_t;  // The same for a board in all eight orientations.

// A direction, and the orientation in which the result is left.
struct Way {
    Direction direction = Direction::left;
    int orientation = 0;

    auto operator<=>(const Way&) const = default;
};

class Boards {
public:
    explicit Boards(const Rules& rules) : rules_(rules) {}

    const Rules& rules() const { return rules_; }
    BoardId id_of(const Board& board);
    const Board& operator[](BoardId id) const { return entries_[id].board; }
    Shape shape(BoardId id) const { return entries_[id].shape; }

    // 0 unless it holds only tiles, rocks and gaps: flags, counters and garbage are grids too.
    int tile_count(BoardId id) const { return entries_[id].tile_count; }

    BoardId result(Operation operation, BoardId from, Direction direction);
    bool allows(Operation operation, BoardId from, BoardId to);

    // How many cells of `to` differ from `from`, once that is in the orientation.
    int distance(BoardId from, int orientation, BoardId to) const;

private:
    struct Entry {
        Board board;
        Shape shape = 0;
        int tile_count = 0;
        std::map<std::pair<Operation, Direction>, BoardId> results{};
    };

    Rules rules_;
    std::deque<Entry> entries_;
    std::map<Board, BoardId> ids_;
};

long long sum_of_tiles(const Board& board);

}  // namespace kit2048
