// Chapter 7: the largest tile within a few moves, found in two ways.
#include <algorithm>

#include "reference/exercises.hpp"

namespace kit2048 {

// A sequence is a number in base 4, with a digit for each move.
int best_of_every_sequence(const Board& board, int moves) {
    const int sequences = 1 << (2 * moves);
    int best = 0;
    for (int sequence = 0; sequence < sequences; ++sequence) {
        Board played = board;
        int digits = sequence;
        for (int move = 0; move < moves; ++move) {
            played = rotate_and_push(played, all_directions.at(digits % 4));
            digits /= 4;
        }
        // No move lowers the largest tile, so the last board speaks for the whole sequence.
        best = std::max(best, largest_tile(played));
    }
    return best;
}

// Sequences that start alike share their first moves: 1,364 moves for five, instead of 5,120.
int best_depth_first(const Board& board, int moves) {
    int best = largest_tile(board);
    if (moves == 0) {
        return best;
    }
    for (const Direction direction : all_directions) {
        best = std::max(best, best_depth_first(rotate_and_push(board, direction), moves - 1));
    }
    return best;
}

}  // namespace kit2048
