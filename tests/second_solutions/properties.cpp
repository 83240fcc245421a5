// Compares whole lines, and tries all three turns.
#include <algorithm>

#include "reference/exercises.hpp"
#include "reference/lines.hpp"

namespace kit2048 {

bool conserves_sum(const Move& move, const Board& board, Direction direction) {
    const Board moved = move(board, direction);
    int difference = 0;
    for (std::size_t i = 0; i < board.cells().size(); ++i) {
        difference += board.cells()[i] - moved.cells()[i];
    }
    return difference == 0;
}

bool leaves_no_gaps(const Move& move, const Board& board, Direction direction) {
    const Board moved = move(board, direction);
    return move_by(tiles_of)(moved, direction) == moved;
}

bool rotation_invariant(const Move& move, const Board& board, Direction direction) {
    Board given = board;
    Board expected = move(board, direction);
    for (int turn = 1; turn < 4; ++turn) {
        given = rotate_clockwise(given);
        expected = rotate_clockwise(expected);
        direction = turned_clockwise(direction);
        if (move(given, direction) != expected) {
            return false;
        }
    }
    return true;
}

bool merges_once(const Move& move, const Board& board, Direction direction) {
    bool holds = true;
    for (int index = 0; index < board.size(); ++index) {
        const Line before = tiles_of(line_from_wall(board, direction, index));
        Line undone;
        for (const int tile : tiles_of(line_from_wall(move(board, direction), direction, index))) {
            const bool stayed = undone.size() < before.size() && before[undone.size()] == tile;
            undone.insert(undone.end(), stayed ? 1 : 2, stayed ? tile : tile / 2);
        }
        holds = holds && undone == before;
    }
    return holds;
}

}  // namespace kit2048
