#include "watch/replay.hpp"

#include <utility>

#include "reference/vocabulary.hpp"
#include "watch/tree.hpp"

namespace kit2048 {
namespace {

constexpr std::size_t most_sightings = 200;

Sighting sighting_of(const Write& write, const Sentence& remark, const Board& before,
                     const Board& held, const Board& correct, bool is_finished) {
    const Picture right = picture_of(say("correct"), correct);
    const Picture own = picture_of(name_of(*write.variable), held);
    const Sentence place =
        say("Line {line}, in {call}.", {{"line", write.line}, {"call", call_text(*write.frame)}});
    return {write.line,
            {joined({place, remark}),
             {picture_of(say("before"), before), is_finished ? marked_against(own, right) : own,
              right}}};
}

}  // namespace

std::vector<Sighting> replay_of_move(const Boards& boards, std::span<const Write> writes,
                                     const WrongMove& move) {
    std::vector<Sighting> replay;
    const Write* last = nullptr;
    bool has_begun = false;
    // A board that is being turned, say, has nothing to be compared with.
    std::set<const Variable*> holders;
    for (const Write& write : writes) {
        if (write.grid &&
            (boards[*write.grid] == move.before || boards[*write.grid] == move.after)) {
            holders.insert(write.variable);
        }
    }
    for (const Write& write : writes) {
        if (!write.grid || !boards.has_tiles(*write.grid) || !holders.contains(write.variable) ||
            replay.size() == most_sightings) {
            continue;
        }
        const Board& held = boards[*write.grid];
        if (held == move.before && !std::exchange(has_begun, true)) {
            replay.clear();  // Until now it was reading or copying the board.
        }
        if (last == nullptr || last->grid != write.grid) {
            const bool is_end = held == move.after && held != move.before;
            replay.push_back(sighting_of(write,
                                         is_end ? say("The move ends on this board.") : Sentence(),
                                         move.before, held, move.correct, is_end));
            if (is_end) {
                break;
            }
        }
        last = &write;
    }
    return replay;
}

std::vector<Sighting> replay_of_search(const Run& run, Boards& boards) {
    std::vector<Sighting> replay;
    const std::vector<TreeNode> nodes = nodes_of(run, boards);
    for (const TreeNode& node : std::span(nodes).first(std::min(nodes.size(), most_sightings))) {
        const BoardId held = *node.write->grid;
        const BoardId before = *nodes[node.parent].write->grid;
        const auto [way, correct] =
            boards.nearest(node.depth == 0 ? Operation::copy : Operation::move, before, held);
        const Sentence remark =
            node.depth == 0 ? say("This is the given board.")
            : correct == boards[held]
                ? say("Move {number} of a sequence: a correct move {direction}.",
                      {{"number", node.depth}, {"direction", spoken(way.direction)}})
                : say("This is no move of an earlier board: it is perhaps wrong, or perhaps not "
                      "finished.");
        replay.push_back(
            sighting_of(*node.write, remark, boards[before], boards[held], correct, false));
    }
    return replay;
}

}  // namespace kit2048
