// Chapter 4: turn the wall to the bottom, push down, and complete the circle.
#include "reference/exercises.hpp"

namespace kit2048 {
namespace {

Board after_turns(Board board, int turns) {
    for (int turn = 0; turn < turns; ++turn) {
        board = rotate_clockwise(board);
    }
    return board;
}

}  // namespace

Board rotate_and_push(const Board& board, Direction direction) {
    constexpr std::array turns_to_bottom{3, 2, 1, 0};  // left, up, right, down
    const int turns = turns_to_bottom.at(static_cast<int>(direction));
    return after_turns(push_down(after_turns(board, turns)), 4 - turns);
}

}  // namespace kit2048
