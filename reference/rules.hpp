// The rules of a move, for the usual game and for its variants.
#pragma once

#include <optional>

#include "reference/lines.hpp"

namespace kit2048 {

enum class Merge {
    doubling,   // The tiles are 2, 4, 8 and so on, and equal ones merge.
    fibonacci,  // The tiles are 1, 2, 3, 5 and so on, and neighbours in that list merge, or two 1s.
};

// As they stand, they are those of the usual game.
struct Rules {
    Merge merge = Merge::doubling;
    std::optional<int> rock{};  // This cell never moves, and no tile passes it.

    bool is_tile(int value) const;
    bool is_cell(int value, int largest) const;  // A gap, a rock, or a tile up to `largest`.
    Line tiles_up_to(int largest) const;

    // Whether two tiles that meet become their sum.
    bool merges(int first, int second) const {
        if (merge == Merge::doubling || first == second) {
            return first == second && (merge == Merge::doubling || first == 1);
        }
        // A Fibonacci number is at most twice the one before it, and more than twice any earlier.
        return first < second ? second - first <= first : first - second <= second;
    }

    auto operator<=>(const Rules&) const = default;
};

// Plays the move in place. Returns its score: the sum of the tiles that its merges make.
long long make_move(const Rules& rules, Board& board, Direction direction);

Move move_of(const Rules& rules);

// The move that applies `rule` to each stretch of a line that has no rock in it.
Move move_by(const Rules& rules, const LineRule& rule);

// The line after a move towards index 0.
Line merged_line(const Rules& rules, const Line& line);

// With a gap in place of each rock.
Board without_rocks(const Rules& rules, Board board);

// A rock is no tile, whatever its number.
int largest_tile(const Rules& rules, const Board& board);

// A board, and what the moves that led to it have scored.
struct Played {
    Board board;
    long long score = 0;

    bool operator==(const Played&) const = default;
};

Played played(const Rules& rules, const Board& board, const std::vector<Direction>& moves);

// All that searches and mistakes need to know of a problem. As it stands, it is the usual game.
struct Game {
    Rules rules{};
    bool has_score = false;  // A search then seeks the best score, and not the largest tile.
    bool has_rectangles = false;
    bool has_sequences = false;

    auto operator<=>(const Game&) const = default;
};

}  // namespace kit2048
