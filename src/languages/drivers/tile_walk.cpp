#include "languages/protocol.hpp"
#include "reference/exercises.hpp"

namespace kit2048 {

Answer answer_call(const Call& call) {
    const Case item = case_in(call);
    return tile_walk(item.board, item.direction).cells();
}

}  // namespace kit2048
