// Every function of the course. An exercise may call those of the chapters before it.
#pragma once

#include "reference/board.hpp"
#include "reference/position.hpp"

namespace kit2048 {

// Chapter 1: the line after its tiles slide and merge towards index 0. Its length stays.
Line merge_line(const Line& line);

// Chapter 2: the board after one move.
Board move_left(const Board& board);
Board move_up(const Board& board);
Board move_right(const Board& board);
Board move_down(const Board& board);

// Chapter 3: the board after a quarter turn clockwise.
Board rotate_clockwise(const Board& board);

// Chapter 4: the kit supplies push_down, the move down; rotate_and_push makes any move with it.
Board push_down(const Board& board);
Board rotate_and_push(const Board& board, Direction direction);

// Chapter 5: any move, made a tile at a time.
Board tile_walk(const Board& board, Direction direction);

// Chapter 6: whether `move` obeys the law on this board, in this direction.
bool rotation_invariant(const Move& move, const Board& board, Direction direction);
bool merges_once(const Move& move, const Board& board, Direction direction);
bool conserves_sum(const Move& move, const Board& board, Direction direction);
bool leaves_no_gaps(const Move& move, const Board& board, Direction direction);

// Chapters 7 and 8: the largest tile that at most `moves` moves can leave on the board.
int best_of_every_sequence(const Board& board, int moves);
int best_depth_first(const Board& board, int moves);
int best_pruned(const Position& position, int moves);

}  // namespace kit2048
