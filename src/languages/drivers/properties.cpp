#include <map>

#include "base/text.hpp"
#include "languages/protocol.hpp"
#include "reference/exercises.hpp"
#include "reference/methods.hpp"
#include "reference/mistakes/catalogue.hpp"

namespace kit2048 {

// The function is "law/method" for a right move, and "law/mistake/variant" for a wrong one.
Answer answer_call(const Call& call) {
    const Case item = case_in(call);
    static const std::map<std::string_view, decltype(&merges_once)> laws{
        {"rotation_invariant", rotation_invariant},
        {"merges_once", merges_once},
        {"conserves_sum", conserves_sum},
        {"leaves_no_gaps", leaves_no_gaps},
    };
    const auto words = split(call.function, "/");
    const int index = to_int(words.back()).value();
    const Move& move = words.size() == 2 ? methods().at(index).move
                                         : find_mistake(words.at(1)).variants.at(index).move;
    return {laws.at(words.front())(move, item.board, item.direction) ? 1 : 0};
}

}  // namespace kit2048
