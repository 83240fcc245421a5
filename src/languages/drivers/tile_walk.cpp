#include "languages/protocol.hpp"
#include "reference/exercises.hpp"

namespace kit2048 {

Answer answer_call(const Call& call) {
    return tile_walk(call.item.board, call.item.direction).cells();
}

}  // namespace kit2048
