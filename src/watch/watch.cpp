#include "watch/watch.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "languages/language.hpp"
#include "reference/problems/write.hpp"
#include "watch/replay.hpp"
#include "watch/suspects/move_faults.hpp"
#include "watch/suspects/one_move.hpp"
#include "watch/suspects/search_faults.hpp"
#include "watch/suspects/sequences.hpp"
#include "watch/suspects/state_faults.hpp"
#include "watch/tree.hpp"

namespace kit2048 {
namespace {

constexpr int lines_of_a_move = 4000;
constexpr int lines_of_a_program = 400'000;

Contestant rebuilt(Contestant contestant) {
    const Language& language = *contestant.program.language;
    if (language.build_watched != nullptr && std::ranges::all_of(language.watcher_tools, provide)) {
        contestant.program = language.build_watched(contestant.sandbox, contestant.program);
    } else {
        contestant.program.compilation = {.code = 1};  // So every trace is empty.
    }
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
        // A tile that merges twice can look like a move that went on from the last branch.
        const Mistake* const named = mistake_in(wrong, study.recording.boards);
        const auto state =
            named != nullptr && named->cause == Cause::move ? std::nullopt : wrong_start(study);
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
    if (const WrongSteps wrong = wrong_end_of_sequence(study); !wrong.steps.empty()) {
        return lead_from(wrong, study);
    }
    if (auto lead = never_passed_on(study)) {
        return lead;
    }
    if (auto lead = never_restored(study)) {
        return lead;
    }
    if (auto lead = partly_restored(study)) {
        return lead;
    }
    if (auto lead = never_copied_again(study)) {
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

// Listing all the sequences first can use up a whole trace, if each line of it is watched.
int before_any_move(const Recording& recording, int run) {
    const Write* const moved = first_change(recording, run);
    return moved != nullptr ? std::max(moved->moment - 1, 0) : 0;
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
    if (!watched_.program.compilation.succeeded()) {
        return "";
    }
    std::string trace = '\n' + watched_.sandbox.run(job).channel;
    for (const auto& [source, name] : watched_.program.files) {
        trace = replace_all(trace, "\ncall " + name_in_trace(name) + " ",
                            "\ncall " + name_in_trace(source.name) + " ");
    }
    return trace.substr(1);
}

int Watcher::record(Recording& recording, const Case& item, int moment, int lines) const {
    return add_run(recording, trace_of(item, moment, lines), item.board);
}

std::optional<Lead> Watcher::lead_on_search(const Observation& failure,
                                            const Mistake* named) const {
    const int moves = failure.item.moves.value();
    const auto study_in = [&](Recording& recording, std::array<int, 2> moments) {
        record(recording, {.board = rich_board(), .moves = moves}, moments[0], lines_of_a_program);
        record(recording, failure.item, moments[1], lines_of_a_program);
        return Study{
            recording, moves, named, [&recording, moves, this](const Step& step) -> const Run& {
                const Board input = recording.boards[recording.runs[step.frame->run].input];
                return recording.runs[record(recording, {.board = input, .moves = moves},
                                             step.moment, lines_of_a_move)];
            }};
    };
    Recording calls;
    Study study = study_in(calls, {-1, -1});
    std::optional<Lead> lead = first_fault(study, failure);
    if (lead && lead->replay.empty()) {
        lead->replay = replay_of_search(calls.runs[1], calls.boards);
    }
    // Between calls nothing is seen of a search that has no function for a move.
    if (!lead && study.recursion.board == nullptr && !moves_look_correct(study) &&
        !shows_only_ends(study)) {
        Recording lines;
        Study closer = study_in(lines, {before_any_move(calls, 0), before_any_move(calls, 1)});
        lead = first_fault(closer, failure);
    }
    return lead ? lead : lead_by_name(study, failure);
}

std::optional<Lead> Watcher::find_lead(const std::vector<Observation>& failures,
                                       const Mistake* named) const {
    const Observation& failure = clearest_of(failures);
    if (failure.item.moves) {
        return lead_on_search(failure, named);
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
    // With no functions, only the last board of a search would be seen.
    if (recording.functions.size() < 2 &&
        (item.moves || lineage_of(recording.runs.back(), recording.boards).size() < 2)) {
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
