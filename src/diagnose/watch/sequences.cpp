#include "diagnose/watch/sequences.hpp"

#include <algorithm>
#include <utility>

namespace kit2048 {
namespace {

std::map<Shape, BoardId> reachable_from(std::vector<BoardId> level, Boards& boards) {
    constexpr int most_moves = 5;
    std::map<Shape, BoardId> reachable;
    for (int moves = 0; moves < most_moves; ++moves) {
        for (const BoardId board : std::exchange(level, {})) {
            for (const Direction direction : all_directions) {
                const BoardId next = boards.result(Operation::move, board, direction);
                if (reachable.emplace(boards.shape(next), next).second) {
                    level.push_back(next);
                }
            }
        }
    }
    return reachable;
}

// The writes of the step's own call, line by line. Empty if it could not be seen to its end.
std::span<const Write> in_detail(const Step& step, Study& study) {
    Recording& recording = study.recording;
    const Board input = recording.boards[recording.runs[step.frame->run].input];
    const std::vector<Write>& writes =
        recording.runs[study.look_closer(recording, input, step.moment)].writes;
    const auto first = std::ranges::find(writes, step.moment,
                                         [](const Write& write) { return write.frame->entered; });
    if (first == writes.end() || first->frame->left == 0) {
        return {};
    }
    return {first, std::find_if(first, writes.end(), [&](const Write& write) {
                return !is_within(write.frame, first->frame);
            })};
}

// Follows correct moves from the step's first board, as far as they go.
std::pair<BoardId, std::size_t> last_legal(const Step& step, std::span<const Write> writes,
                                           Boards& boards) {
    std::set<BoardId> legal{step.before};
    std::pair<BoardId, std::size_t> last{step.before, 0};
    for (std::size_t i = 0; i < writes.size(); ++i) {
        const auto board = writes[i].grid;
        if (board && std::ranges::any_of(legal, [&](BoardId earlier) {
                return boards.allows(Operation::move, earlier, *board);
            })) {
            legal.insert(*board);
            last = {*board, i};
        }
    }
    return last;
}

// Of the calls that begin from the input and end astray, the one that ends nearest to a correct
// board. Its wrong move is likely its last, and so not covered up by others.
const Step* least_astray(const Role& role, Recording& recording) {
    Boards& boards = recording.boards;
    const BoardId input = recording.runs.front().input;
    const auto reachable = reachable_from({input}, boards);
    std::pair<int, const Step*> least{0, nullptr};
    std::set<BoardId> seen;
    for (const Step& step : role.steps) {
        if (step.before != input || step.after == input || !boards.has_tiles(step.after) ||
            reachable.contains(boards.shape(step.after)) || !seen.insert(step.after).second) {
            continue;
        }
        for (const auto& [shape, board] : reachable) {
            const int distance = cells_that_differ(boards[board], boards[step.after]);
            least = least.second == nullptr || distance < least.first ? std::pair(distance, &step)
                                                                      : least;
        }
    }
    return least.second;
}

}  // namespace

bool are_all_reachable(const std::vector<Step>& steps, Recording& recording) {
    const auto reachable =
        reachable_from({recording.runs[0].input, recording.runs[1].input}, recording.boards);
    return std::ranges::all_of(steps, [&](const Step& step) {
        return reachable.contains(recording.boards.shape(step.after));
    });
}

bool is_several_moves(const Step& step, Study& study) {
    Boards& boards = study.recording.boards;
    const BoardId last = last_legal(step, in_detail(step, study), boards).first;
    return last != step.before && boards.shape(last) == boards.shape(step.after);
}

WrongSteps wrong_move_in_sequence(Study& study) {
    Boards& boards = study.recording.boards;
    for (const Function& function : study.recording.functions) {
        const auto role = study.roles.find(&function);
        const Step* const step = role != study.roles.end() && plays_several(role->second, study)
                                     ? least_astray(role->second, study.recording)
                                     : nullptr;
        const auto writes = step != nullptr ? in_detail(*step, study) : std::span<const Write>();
        if (writes.empty()) {
            continue;
        }
        const auto [last, index] = last_legal(*step, writes, boards);
        if (boards.shape(last) != boards.shape(step->after)) {
            return {Operation::move,
                    {{writes.front().frame, -1, last, step->after}},
                    writes.subspan(index)};
        }
    }
    return {};
}

}  // namespace kit2048
