#include "reference/exercises.hpp"
#include "runtime/cpp/protocol.hpp"

namespace kit2048 {

Answer answer_call(const Call& call) {
    return merge_line(call.numbers);
}

}  // namespace kit2048
