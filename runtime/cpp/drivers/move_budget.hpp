#pragma once

namespace kit2048 {

// The moves that chapter 8's search may play on one board. A plain search of ten plays 1,398,100.
inline constexpr int move_budget = 100'000;

}  // namespace kit2048
