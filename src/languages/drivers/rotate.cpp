#include "languages/protocol.hpp"
#include "reference/exercises.hpp"

namespace kit2048 {

Answer answer_call(const Call& call) {
    return rotate_clockwise(call.item.board).cells();
}

}  // namespace kit2048
