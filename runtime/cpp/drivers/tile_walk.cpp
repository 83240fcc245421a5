#include "reference/exercises.hpp"
#include "runtime/cpp/drivers/borrowed.hpp"
#include "runtime/cpp/protocol.hpp"

namespace kit2048 {
namespace {

struct Borrowed {};

}  // namespace

// In place of chapter 1's, which every earlier move goes through.
Line merge_line(const Line& /*line*/) {
    throw Borrowed();
}

Answer answer_call(const Call& call) {
    const Case item = case_in(call);
    try {
        return tile_walk(item.board, item.direction).cells();
    } catch (const Borrowed&) {
        return borrowed_answer;
    }
}

}  // namespace kit2048
