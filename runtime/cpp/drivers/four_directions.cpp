#include "reference/exercises.hpp"
#include "runtime/cpp/protocol.hpp"

namespace kit2048 {

Answer answer_call(const Call& call) {
    const Case item = case_in(call);
    constexpr std::array functions{move_left, move_up, move_right, move_down};
    return functions.at(static_cast<int>(item.direction))(item.board).cells();
}

}  // namespace kit2048
