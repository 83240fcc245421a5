// What a student's code printed, cut to a length that can be read, and safe to show.
#pragma once

#include <string>

namespace kit2048 {

// With "…" in place of the middle if it has more lines than that, and of a very long line's.
std::string start_and_end(std::string_view printed, std::size_t most_lines);

// For a user's own case, whose whole point may be to see the prints.
inline constexpr std::size_t most_lines_of_own_case = 200;

}  // namespace kit2048
