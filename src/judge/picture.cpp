#include "judge/picture.hpp"

#include <algorithm>

#include "reference/exercises.hpp"
#include "reference/symmetry.hpp"
#include "reference/vocabulary.hpp"

namespace kit2048 {

bool Picture::is_marked(int row, int column) const {
    return std::ranges::count(marked, row * std::ssize(rows.front()) + column) > 0;
}

Picture picture_of(const Sentence& label, const Board& board) {
    return {label, rows_of(board)};
}

Picture marked_against(Picture picture, const Picture& other) {
    int cell = 0;
    for (std::size_t row = 0; row < picture.rows.size(); ++row) {
        for (std::size_t column = 0; column < picture.rows[row].size(); ++column, ++cell) {
            if (row >= other.rows.size() || column >= other.rows[row].size() ||
                picture.rows[row][column] != other.rows[row][column]) {
                picture.marked.push_back(cell);
            }
        }
    }
    return picture;
}

std::vector<Picture> pictures_of_moves(Board board, const std::vector<Direction>& moves,
                                       const Rules& rules) {
    std::vector<Picture> pictures{picture_of(say("given"), board)};
    for (const Direction direction : moves) {
        make_move(rules, board, direction);
        pictures.push_back(
            picture_of(say("{number}: {direction}",
                           {{"number", pictures.size()}, {"direction", spoken(direction)}}),
                       board));
    }
    return pictures;
}

std::vector<Picture> pictures_of_turning(const Board& board, Direction direction) {
    const int turns = turns_between(direction, Direction::down);
    const Board turned = oriented(board, turns);
    const Board pushed = push_down(turned);
    return {picture_of(say("given"), board),
            picture_of(say_counted(turns, "{count} turn", "{count} turns"), turned),
            picture_of(say("pushed down"), pushed),
            picture_of(say_counted(4 - turns, "{count} more turn", "{count} more turns"),
                       oriented(pushed, (4 - turns) % 4))};
}

}  // namespace kit2048
