#include "languages/protocol.hpp"
#include "reference/exercises.hpp"

namespace kit2048 {

// The line travels as the top row of a board.
Answer answer_call(const Call& call) {
    const Board& board = call.item.board;
    return merge_line(Line(board.cells().begin(), board.cells().begin() + board.size()));
}

}  // namespace kit2048
