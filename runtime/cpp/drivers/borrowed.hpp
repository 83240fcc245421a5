#pragma once

#include <vector>

namespace kit2048 {

// What chapter 5's driver answers if the walk calls an earlier chapter's move. No board has two
// cells.
inline const std::vector<int> borrowed_answer{-1, -1};

}  // namespace kit2048
