#include "watch/suspects/one_move.hpp"

#include <algorithm>

#include "reference/symmetry.hpp"
#include "reference/vocabulary.hpp"
#include "watch/replay.hpp"
#include "watch/suspects/narrow.hpp"

namespace kit2048 {
namespace {

// Some programs keep the board upside down, or by columns, from reading to printing.
int orientation_kept(const Run& run, const Boards& boards) {
    for (int orientation = 0; orientation < orientation_count; ++orientation) {
        const Board kept = oriented(boards[run.input], orientation);
        if (std::ranges::any_of(run.writes, [&](const Write& write) {
                return write.grid && boards[*write.grid] == kept;
            })) {
            return orientation;
        }
    }
    return 0;
}

}  // namespace

std::optional<Lead> lead_on_one_move(Recording& recording, const Observation& failure) {
    Boards& boards = recording.boards;
    const Run& run = recording.runs.back();
    const int size = failure.item.board.size();
    const int lying = orientation_kept(run, boards);
    const WrongMove move{
        oriented(failure.item.board, lying), oriented(board_of(*failure.actual, size), lying),
        oriented(board_of(failure.expected, size), lying), oriented(failure.item.direction, lying)};
    const BoardId given = boards.id_of(move.before);
    const BoardId printed = boards.id_of(move.after);
    const auto holds = [](const View& view, BoardId board) {
        return std::ranges::any_of(view, [&](const auto& entry) { return entry.second == board; });
    };
    const auto first_held = [&](BoardId board) {
        return std::ranges::find(run.writes, board, &Write::grid);
    };
    if (first_held(printed) == run.writes.end()) {
        const auto correct = first_held(boards.id_of(move.correct));
        if (correct == run.writes.end() || !run.is_complete || move.correct == move.before) {
            return std::nullopt;
        }
        return Lead{Cause::scoring,
                    say("makes the correct board, but another is printed"),
                    {location_of(
                        *correct->frame->function,
                        say("{variable} holds the correct board here, so look at how it is printed",
                            {{"variable", name_of(*correct->variable)}}),
                        correct->line)}};
    }
    // The innermost call that is given the board, and ends with the one that is printed.
    const Frame* frame = first_held(printed)->frame;
    while (frame->caller != nullptr) {
        frame = frame->caller;
    }
    for (const Frame& each : recording.frames) {
        const bool sets_one_cell = each.calls.empty() && each.arguments.size() >= 2 &&
                                   cells_that_differ(move.before, move.after) == 1;
        if (holds(each.before, given) && !holds(each.before, printed) &&
            holds(each.after, printed) && !sets_one_cell) {
            frame = &each;
        }
    }
    Lead lead{
        Cause::move,
        say("makes a wrong move"),
        {},
        scene_of(say("Asked to move {direction}, {call} changed the board like this:",
                     {{"direction", spoken(failure.item.direction)}, {"call", call_text(*frame)}}),
                 move)};
    lead.replay = replay_of_move(boards, run.writes, move);
    if (printed == given || !boards.allows(Operation::move, given, printed)) {
        lead.locations = narrow(recording, run.writes, *frame, move);
        return printed == given && recording.functions.size() > 1 ? std::nullopt
                                                                  : std::optional(lead);
    }
    // Whatever moved the tiles did so correctly, so that is not where to look.
    const auto changes_a_board = [](const Frame* call) {
        return std::ranges::any_of(call->after, [&](const auto& entry) {
            return !call->before.contains(entry.first) ||
                   call->before.at(entry.first) != entry.second;
        });
    };
    if (frame->caller != nullptr && frame->arguments.empty() &&
        std::ranges::none_of(frame->calls, changes_a_board)) {
        frame = frame->caller;
    }
    lead.fault = say("moves in the wrong direction, or leaves the board turned");
    lead.locations = {location_of(
        *frame->function,
        say("the direction is chosen, or the board is turned, in here or in what it calls"))};
    return lead;
}

}  // namespace kit2048
