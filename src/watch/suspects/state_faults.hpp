// A board is shared, stale or not restored.
#pragma once

#include "watch/suspects/wrong_steps.hpp"

namespace kit2048 {

bool has_equal_rows(const Board& board);
Sentence rows_advice();

// If the moves are wrong only because the rows of their boards are one list.
std::optional<Lead> shared_rows_behind(const WrongSteps& wrong, const Study& study);

// If the moves are wrong only in tiles that the board which they write to held already.
std::optional<Lead> old_tiles_behind(const WrongSteps& wrong, Boards& boards);

// A branch of a recursive search starts from another board than its parent's.
std::optional<Lead> wrong_start(Study& study);

// A recursive search makes its moves, but goes on without them.
std::optional<Lead> never_passed_on(Study& study);

// A search that is not recursive never comes back to the given board, or never leaves it.
std::optional<Lead> never_restored(Study& study);

// It comes back to only a part of the given board, and keeps the rest from the last sequence.
std::optional<Lead> partly_restored(const Study& study);

// The same as never_restored, where no function makes a move. Only in a run that is in detail.
std::optional<Lead> never_copied_again(const Study& study);

}  // namespace kit2048
