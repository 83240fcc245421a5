#include "reference/exercises.hpp"
#include "runtime/cpp/protocol.hpp"

namespace kit2048 {

Answer answer_call(const Call& call) {
    const Case item = case_in(call);
    const auto search =
        call.function == "best_depth_first" ? best_depth_first : best_of_every_sequence;
    return {search(item.board, item.moves.value())};
}

}  // namespace kit2048
