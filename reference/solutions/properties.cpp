// Chapter 6: four laws of the move. The kit's own tests and its grader use these very functions.
#include <numeric>

#include "reference/exercises.hpp"
#include "reference/lines.hpp"

namespace kit2048 {
namespace {

// From the wall, each tile after the move is the next tile before it, or the next equal two.
bool made_of_singles_and_pairs(const Line& before, const Line& after) {
    std::size_t next = 0;
    for (const int tile : after) {
        if (next < before.size() && tile == before[next]) {
            next += 1;
        } else if (next + 1 < before.size() && before[next] == before[next + 1] &&
                   tile == 2 * before[next]) {
            next += 2;
        } else {
            return false;
        }
    }
    return next == before.size();
}

long long sum_of(const Board& board) {
    return std::accumulate(board.cells().begin(), board.cells().end(), 0LL);
}

}  // namespace

bool rotation_invariant(const Move& move, const Board& board, Direction direction) {
    return move(rotate_clockwise(board), turned_clockwise(direction)) ==
           rotate_clockwise(move(board, direction));
}

bool merges_once(const Move& move, const Board& board, Direction direction) {
    const Board moved = move(board, direction);
    for (int index = 0; index < board.size(); ++index) {
        if (!made_of_singles_and_pairs(tiles_of(line_from_wall(board, direction, index)),
                                       tiles_of(line_from_wall(moved, direction, index)))) {
            return false;
        }
    }
    return true;
}

bool conserves_sum(const Move& move, const Board& board, Direction direction) {
    return sum_of(move(board, direction)) == sum_of(board);
}

bool leaves_no_gaps(const Move& move, const Board& board, Direction direction) {
    const Board moved = move(board, direction);
    for (int index = 0; index < moved.size(); ++index) {
        const Line line = line_from_wall(moved, direction, index);
        for (std::size_t i = 1; i < line.size(); ++i) {
            if (line[i - 1] == 0 && line[i] != 0) {
                return false;
            }
        }
    }
    return true;
}

}  // namespace kit2048
