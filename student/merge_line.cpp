// Chapter 1: merge a line.        Read it with: kit2048 read 1
#include "reference/exercises.hpp"

namespace kit2048 {

// Returns the line after its tiles slide and merge towards index 0.
// A Line is a std::vector<int>, and 0 is a gap. The result is as long as `line`.
//
//     {2, 0, 2, 4}  becomes  {4, 4, 0, 0}
Line merge_line(const Line& line) {
    // TODO: slide and merge the tiles.
    return line;
}

}  // namespace kit2048
