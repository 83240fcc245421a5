// Reflects instead of turning. Each reflection undoes itself.
#include "reference/exercises.hpp"

namespace kit2048 {

static Board reflected(const Board& board, Direction wall) {
    const int last = board.size() - 1;
    Board image = board;
    for (int r = 0; r <= last && wall != Direction::down; ++r) {
        for (int c = 0; c <= last; ++c) {
            image.at(r, c) = wall == Direction::up      ? board.at(last - r, c)
                             : wall == Direction::right ? board.at(c, r)
                                                        : board.at(last - c, last - r);
        }
    }
    return image;
}

Board rotate_and_push(const Board& board, Direction direction) {
    return reflected(push_down(reflected(board, direction)), direction);
}

}  // namespace kit2048
