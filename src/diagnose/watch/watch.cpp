#include "diagnose/watch/watch.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "diagnose/watch/move_faults.hpp"
#include "diagnose/watch/one_move.hpp"
#include "diagnose/watch/replay.hpp"
#include "diagnose/watch/search_faults.hpp"
#include "diagnose/watch/sequences.hpp"
#include "diagnose/watch/state_faults.hpp"
#include "diagnose/watch/tree.hpp"
#include "reference/problems/write.hpp"

namespace kit2048 {
namespace {

constexpr int lines_of_a_move = 4000;
constexpr int lines_of_a_program = 400'000;

Contestant rebuilt(Contestant contestant) {
    contestant.program =
        contestant.program.language->build_watched(contestant.sandbox, contestant.program);
    return contestant;
}

// Whatever the search does with them, it has been seen to make moves, and none that is wrong.
bool moves_look_correct(const Study& study) {
    const auto is_exact_mover = [](const auto& entry) {
        return entry.second.operation == Operation::move && entry.second.is_exact();
    };
    const bool has_witness =
        study.recursion.board != nullptr || std::ranges::any_of(study.roles, is_exact_mover);
    return study.rich.size() > (has_witness ? 1 : 40);
}

std::optional<Lead> first_fault(Study& study, const Observation& failure) {
    if (const WrongSteps wrong = wrong_calls(study); !wrong.steps.empty()) {
        return lead_from(wrong, study);
    }
    if (const WrongSteps wrong = wrong_branches(study); !wrong.steps.empty()) {
        const auto state = wrong_start(study);
        return state ? state : lead_from(wrong, study);
    }
    if (const WrongSteps wrong = wrong_move_in_sequence(study); !wrong.steps.empty()) {
        return lead_from(wrong, study);
    }
    for (const int number : {0, 1}) {
        const Run& run = study.recording.runs[number];
        if (const WrongSteps wrong = run.first_in_detail != SIZE_MAX
                                         ? wrong_boards_kept(run, study.recording.boards)
                                         : WrongSteps();
            !wrong.steps.empty()) {
            return lead_from(wrong, study);
        }
    }
    if (auto lead = never_passed_on(study)) {
        return lead;
    }
    if (auto lead = never_restored(study)) {
        return lead;
    }
    if (shows_only_ends(study)) {
        return failure.failed() ? lead_on_ends(study, failure) : std::nullopt;
    }
    if (!moves_look_correct(study)) {
        return never_a_move(study);
    }
    if (auto lead = repeated_direction(study)) {
        return lead;
    }
    return failure.failed() ? search_or_scoring(study, failure) : std::nullopt;
}

// On a tiny board a turn looks like a move, and a wrong move like a correct one in another
// direction.
const Observation& clearest_of(const std::vector<Observation>& failures) {
    Boards boards;
    return *std::ranges::min_element(failures, {}, [&](const Observation& seen) {
        const Board& board = seen.item.board;
        if (seen.item.moves) {
            return std::tuple(board.size() > 5, board.size() < 3,
                              &seen == failures.data() ? 0 : std::abs(board.size() - 3) + 1);
        }
        const BoardId given = boards.id_of(board);
        const BoardId printed = boards.id_of(board_of(*seen.actual, board.size()));
        return std::tuple(given == printed,
                          boards.allows(Operation::move, given, printed) ||
                              boards.allows(Operation::turn, given, printed),
                          std::abs(board.size() - 4));
    });
}

}  // namespace

Board rich_board() {
    return {{2, 2, 4, 0}, {4, 0, 4, 4}, {4, 2, 2, 8}, {8, 2, 0, 16}};
}

Watcher::Watcher(const Contestant& contestant) : watched_(rebuilt(contestant)) {}

std::string Watcher::trace_of(const Case& item, int moment, int lines) const {
    Job job = watched_.program.job;
    job.input = input_text(watched_.problem, {item});
    job.limits.milliseconds = 4000;  // The watcher cuts long before, unless the program is stuck.
    job.limits.stops_floods = false;
    job.environment.push_back(
        fmt::format("KIT2048_WATCH={} {} {}", item.board.size(), moment, lines));
    return watched_.program.compilation.succeeded() ? watched_.sandbox.run(job).channel : "";
}

int Watcher::record(Recording& recording, const Case& item, int moment, int lines) const {
    return add_run(recording, trace_of(item, moment, lines), item.board);
}

std::optional<Lead> Watcher::lead_on_search(const Observation& failure, bool in_detail) const {
    const auto search_on = [&](const Board& board) {
        return Case{.board = board, .moves = failure.item.moves};
    };
    Recording recording;
    for (const Board& board : {rich_board(), failure.item.board}) {
        record(recording, search_on(board), in_detail ? 0 : -1, lines_of_a_program);
    }
    Study study{recording, failure.item.moves.value(),
                [&](Recording& closer, const Board& input, int moment) {
                    return record(closer, search_on(input), moment, lines_of_a_move);
                }};
    std::optional<Lead> lead = first_fault(study, failure);
    if (lead && lead->replay.empty() && !in_detail) {
        lead->replay = replay_of_search(recording.runs[1], recording.boards);
    }
    // Between calls nothing is seen of a search that has no functions.
    const bool is_blind = !lead && study.recursion.board == nullptr && !moves_look_correct(study) &&
                          !shows_only_ends(study);
    return is_blind && !in_detail ? lead_on_search(failure, true) : lead;
}

std::optional<Lead> Watcher::find_lead(const std::vector<Observation>& failures) const {
    const Observation& failure = clearest_of(failures);
    if (failure.item.moves) {
        return lead_on_search(failure, false);
    }
    Recording recording;
    // Some programs merge each line as they read it, and so hold only the board that they print.
    const std::string trace = trace_of(failure.item, 0, lines_of_a_program);
    if (!recording.runs[add_run(recording, trace, failure.item.board)].has_held_input) {
        add_run(recording, trace, board_of(*failure.actual, failure.item.board.size()));
    }
    return lead_on_one_move(recording, failure);
}

const Run& Watcher::record_boards(Recording& recording, const Case& item) const {
    record(recording, item, -1, 0);
    if (lineage_of(recording.runs.back(), recording.boards).size() < 2 &&
        recording.functions.size() < 2) {
        record(recording, item, 0, lines_of_a_program);
    }
    return recording.runs.back();
}

Sentence Watcher::tree_of(const Case& item) const {
    Recording recording;
    return tree_of_boards(record_boards(recording, item), recording.boards);
}

std::vector<Sighting> Watcher::replay_of(const Observation& seen) const {
    Recording recording;
    const Case& item = seen.item;
    if (item.moves) {
        return replay_of_search(record_boards(recording, item), recording.boards);
    }
    const Board correct = board_of(seen.expected, item.board.size());
    const WrongMove move{item.board,
                         seen.actual ? board_of(*seen.actual, item.board.size()) : correct, correct,
                         item.direction};
    const Run& run = recording.runs[record(recording, item, 0, lines_of_a_program)];
    return replay_of_move(recording.boards, run.writes, move);
}

}  // namespace kit2048
