// Each new row is an old column, read from the bottom.
#include "reference/exercises.hpp"
#include "reference/lines.hpp"

kit2048::Board kit2048::rotate_clockwise(const Board& board) {
    std::vector<Line> rows(board.size());
    for (int index = 0; index < board.size(); ++index) {
        rows[index] = line_from_wall(board, Direction::down, index);
    }
    return Board(rows);
}
