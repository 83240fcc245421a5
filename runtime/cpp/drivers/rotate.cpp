#include "reference/exercises.hpp"
#include "runtime/cpp/protocol.hpp"

namespace kit2048 {

Answer answer_call(const Call& call) {
    const Case item = case_in(call);
    return rotate_clockwise(item.board).cells();
}

}  // namespace kit2048
