#include "reference/methods.hpp"

#include "reference/exercises.hpp"

namespace kit2048 {

const std::vector<Method>& methods() {
    static const std::vector<Method> table{
        {"four-directions", four_directions},
        {"rotate", rotate_and_push},
        {"tile-walk", tile_walk},
    };
    return table;
}

Board four_directions(const Board& board, Direction direction) {
    constexpr std::array functions{move_left, move_up, move_right, move_down};
    return functions.at(static_cast<int>(direction))(board);
}

}  // namespace kit2048
