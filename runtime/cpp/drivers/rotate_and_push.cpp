#include "reference/exercises.hpp"
#include "runtime/cpp/drivers/odd_rule.hpp"
#include "runtime/cpp/protocol.hpp"

namespace kit2048 {
namespace {

LineRule rule_of_push_down;

}  // namespace

// In place of reference/push_down.cpp.
Board push_down(const Board& board) {
    return move_by(rule_of_push_down ? rule_of_push_down : merge_line)(board, Direction::down);
}

Answer answer_call(const Call& call) {
    const Case item = case_in(call);
    rule_of_push_down = call.function == "with_odd_rule" ? odd_rule : merge_line;
    return rotate_and_push(item.board, item.direction).cells();
}

}  // namespace kit2048
