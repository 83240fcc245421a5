#include <map>

#include "reference/exercises.hpp"
#include "runtime/cpp/drivers/named_move.hpp"
#include "runtime/cpp/protocol.hpp"

namespace kit2048 {

// The function is the law, a slash, and the name of the move.
Answer answer_call(const Call& call) {
    const Case item = case_in(call);
    static const std::map<std::string_view, decltype(&merges_once)> laws{
        {"rotation_invariant", rotation_invariant},
        {"merges_once", merges_once},
        {"conserves_sum", conserves_sum},
        {"leaves_no_gaps", leaves_no_gaps},
    };
    const std::string_view function = call.function;
    const std::size_t slash = function.find('/');
    const Move& move = move_named(function.substr(slash + 1));
    return {laws.at(function.substr(0, slash))(move, item.board, item.direction) ? 1 : 0};
}

}  // namespace kit2048
