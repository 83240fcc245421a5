#include "watch/suspects/sequences.hpp"

#include <algorithm>
#include <utility>

#include "watch/suspects/search_faults.hpp"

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
    const std::vector<Write>& writes = study.look_closer(step).writes;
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

// A helper that moves one tile may have the input in view too, but works on another board.
bool begins_at_input(const Step& step, std::span<const Write> writes) {
    const Frame& call = *writes.front().frame;
    return std::ranges::any_of(call.after, [&](const auto& entry) {
        const auto before = call.before.find(entry.first);
        return entry.second == step.after &&
               ((before != call.before.end() && before->second == step.before) ||
                std::ranges::any_of(writes, [&](const Write& write) {
                    return write.variable == entry.first.first && write.grid == step.before;
                }));
    });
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

bool shows_only_ends(Study& study) {
    constexpr std::size_t fewest_ends = 40;
    Boards& boards = study.recording.boards;
    const Run& run = study.recording.runs.front();
    if (study.rich.size() > fewest_ends || study.recursion.board != nullptr) {
        return false;
    }
    std::set<Shape> held;
    for (const Write& write : run.writes) {
        if (write.grid && *write.grid != run.input && boards.has_tiles(*write.grid)) {
            held.insert(boards.shape(*write.grid));
        }
    }
    const auto reachable = reachable_from({run.input}, boards);
    return held.size() > fewest_ends &&
           std::ranges::all_of(held, [&](Shape shape) { return reachable.contains(shape); });
}

std::optional<Lead> lead_on_ends(Study& study, const Observation& failure) {
    Boards& boards = study.recording.boards;
    const Run& run = study.recording.runs.at(1);
    const int answer = failure.expected.front();
    const auto holder = std::ranges::find_if(run.writes, [&](const Write& write) {
        return write.grid && largest_tile(boards[*write.grid]) == answer;
    });
    if (holder == run.writes.end()) {
        return std::nullopt;  // A wrong direction and a sequence left out would look the same.
    }
    const Descendant end{*holder->grid, &*holder};
    return scoring_lead(study, failure, end, picture_of(say("it held"), boards[end.board]), false);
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
        if (writes.empty() || !begins_at_input(*step, writes)) {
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

const Variable* playing_board(const Study& study) {
    std::map<Variable, std::pair<int, const Variable*>> counts;
    for (const auto& [shape, descendant] : study.rich) {
        auto& [count, variable] = counts[*descendant.first_held->variable];
        count += descendant.moves > 0 ? 1 : 0;
        variable = descendant.first_held->variable;
    }
    const auto most =
        std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second.first; });
    return most != counts.end() && most->second.first > 0 ? most->second.second : nullptr;
}

WrongSteps wrong_end_of_sequence(Study& study) {
    constexpr int most_wrong_cells = 4;  // With more, other moves may have followed the wrong one.
    Boards& boards = study.recording.boards;
    const Run& run = study.recording.runs.front();
    const Variable* const variable =
        run.first_in_detail != SIZE_MAX && study.recursion.board == nullptr ? playing_board(study)
                                                                            : nullptr;
    std::vector<const Write*> since_legal;
    std::pair<int, WrongSteps> least{most_wrong_cells + 1, {}};
    for (const Write& write : run.writes) {
        if (write.variable != variable || !write.grid) {
            continue;
        }
        if (*write.grid == run.input) {
            // What this line wrote is the copy itself, and so is the empty board before it.
            while (!since_legal.empty() && (since_legal.back()->line == write.line ||
                                            !boards.has_tiles(*since_legal.back()->grid))) {
                since_legal.pop_back();
            }
            if (since_legal.size() > 1) {
                const Write* const start = since_legal.front();
                const Write* const end = since_legal.back();
                const int wrong = cells_that_differ(
                    boards.nearest(Operation::move, *start->grid, *end->grid).second,
                    boards[*end->grid]);
                if (wrong > 0 && wrong < least.first) {
                    least = {wrong,
                             {Operation::move,
                              {{end->frame, -1, *start->grid, *end->grid}},
                              {start, end + 1}}};
                }
            }
        }
        if (study.rich.contains(boards.shape(*write.grid))) {
            since_legal = {&write};
        } else if (!since_legal.empty()) {
            since_legal.push_back(&write);
        }
    }
    return least.second;
}

}  // namespace kit2048
