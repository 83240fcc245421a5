// What every correct move and search obeys. Four more laws are chapter 6's, in exercises.hpp.
#pragma once

#include "reference/exercises.hpp"

namespace kit2048 {

// Mirroring the board and the direction mirrors the result.
bool mirror_symmetric(const Move& move, const Board& board, Direction direction);

// In each line, the equal neighbours nearest the wall are the first to merge.
bool wall_pair_merges_first(const Move& move, const Board& board, Direction direction);

// The result is that of each of the three methods of the course.
bool agrees_with_every_method(const Move& move, const Board& board, Direction direction);

struct MoveLaw {
    std::string name;
    bool (*holds)(const Move&, const Board&, Direction);
};

// All seven laws of a move.
const std::vector<MoveLaw>& move_laws();

bool four_turns_are_none(const std::function<Board(const Board&)>& turn, const Board& board);

// The answer is that of every sequence, of depth-first search and of textbook pruning.
bool agrees_with_every_search(const Search& search, const Board& board, int moves);

// The answer is the same in all eight orientations.
bool survives_symmetries(const Search& search, const Board& board, int moves);

// From no moves up to `moves`, the answer never falls.
bool more_moves_never_lower(const Search& search, const Board& board, int moves);

}  // namespace kit2048
