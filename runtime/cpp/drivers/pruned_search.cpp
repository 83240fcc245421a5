#include "reference/exercises.hpp"
#include "runtime/cpp/drivers/move_budget.hpp"
#include "runtime/cpp/protocol.hpp"

namespace kit2048 {
namespace {

struct OverBudget {};

}  // namespace

// "budget=N" answers with the tile and the moves played, or with nothing if they were too many.
Answer answer_call(const Call& call) {
    const Case item = case_in(call);
    const bool has_budget = call.function == "budget=" + std::to_string(move_budget);
    int played = 0;
    const Move counting = [&](const Board& board, Direction direction) {
        if (++played > move_budget && has_budget) {
            throw OverBudget();
        }
        return tile_walk(board, direction);
    };
    try {
        const int best = best_pruned(Position(item.board, counting), item.moves.value());
        if (!has_budget) {
            return {best};
        }
        return played > move_budget ? Answer() : Answer{best, played};
    } catch (const OverBudget&) {
        return {};
    }
}

}  // namespace kit2048
