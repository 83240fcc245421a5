#include "languages/protocol.hpp"
#include "reference/exercises.hpp"

namespace kit2048 {

Answer answer_call(const Call& call) {
    const auto search =
        call.function == "best_depth_first" ? best_depth_first : best_of_every_sequence;
    return {search(call.item.board, call.item.moves.value())};
}

}  // namespace kit2048
