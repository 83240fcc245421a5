// Chapter 1: the line stack.
#include "reference/exercises.hpp"

namespace kit2048 {

Line merge_line(const Line& line) {
    Line stack;
    stack.reserve(line.size());
    bool top_is_merged = false;  // Only the top can merge next, so only its flag matters.
    for (const int tile : line) {
        if (tile == 0) {
            continue;
        }
        if (!stack.empty() && stack.back() == tile && !top_is_merged) {
            stack.back() *= 2;
            top_is_merged = true;
        } else {
            stack.push_back(tile);
            top_is_merged = false;
        }
    }
    stack.resize(line.size(), 0);
    return stack;
}

}  // namespace kit2048
