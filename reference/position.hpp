#pragma once

#include <utility>

#include "reference/board.hpp"

namespace kit2048 {

// A board that hides its cells. The only way to learn about it is to play, so the moves that a
// search plays can be counted.
class Position {
public:
    // `move` must outlive this position and every position played from it.
    Position(Board board, const Move& move) : board_(std::move(board)), move_(&move) {}
    Position(Board board, Move&& move) = delete;

    // The position after one move. This one stays as it is.
    Position play(Direction direction) const { return {(*move_)(board_, direction), *move_}; }

    int largest() const { return largest_tile(board_); }

    bool operator==(const Position& other) const { return board_ == other.board_; }

private:
    Board board_;
    const Move* move_;
};

}  // namespace kit2048
