#include "diagnose/cause.hpp"

#include <algorithm>

#include "watch/trace/lineage.hpp"

namespace kit2048 {
namespace {

using HeldBoards = std::set<std::pair<std::size_t, Shape>>;  // Each with its run.

HeldBoards boards_held(const Recording& recording) {
    HeldBoards held;
    for (std::size_t run = 0; run < recording.runs.size(); ++run) {
        for (const Write& write : recording.runs[run].writes) {
            held.emplace(run, recording.boards.shape(write.board));
        }
    }
    return held;
}

bool are_nested(const HeldBoards& one, const HeldBoards& other) {
    return std::ranges::includes(one, other) || std::ranges::includes(other, one);
}

bool are_complete(const Recording& one, const Recording& other) {
    return std::ranges::all_of(one.runs, &Run::is_complete) &&
           std::ranges::all_of(other.runs, &Run::is_complete);
}

bool has_impossible_board(Recording& recording) {
    return std::ranges::any_of(recording.runs, [&](const Run& run) {
        return holds_impossible_board(run, recording.boards);
    });
}

std::ptrdiff_t moves_played(const Recording& recording, const Survey& survey) {
    return std::ranges::count_if(recording.frames, [&](const Frame& frame) {
        return survey.roles.contains(*frame.function) &&
               survey.roles.at(*frame.function).moves_tiles();
    });
}

}  // namespace

std::optional<Cause> evident_cause(const Fix& fix) {
    if (fix.changes_depth) {
        return Cause::search;
    }
    switch (fix.edits.front().topic) {
        case Topic::state:
            return Cause::state;
        case Topic::branching:
            return Cause::search;
        case Topic::scoring:
            return Cause::scoring;
        default:
            return std::nullopt;
    }
}

Sentence evident_mistake(const Edit& edit) {
    return edit.topic == Topic::input_output ? say("something is read or printed wrongly")
           : edit.family == more_room        ? say("an index goes past the end of an array")
           : edit.family == first_value      ? say("a variable is used before it has a value")
           : edit.family == wider_type ? say("a variable's type is too small for what it counts")
                                       : Sentence();
}

bool is_part_of_a_move(const std::string& function, const Survey& survey) {
    return std::ranges::any_of(survey.roles, [&](const auto& entry) {
        const auto& [outer, role] = entry;
        return role.misfit < 0.3 && !role.is_copy() &&
               (outer.name == function ||
                std::ranges::count(survey.callees.at(outer), function, &Function::name) > 0);
    });
}

std::optional<Cause> cause_between(Recording& without, Recording& with, const std::string& function,
                                   const std::string& added_call) {
    if (!without.margin || !with.margin || lineage_of(with.runs.front(), with.boards).size() < 2) {
        return std::nullopt;
    }
    const Survey survey = survey_of(with);
    if (is_part_of_a_move(added_call, survey)) {
        return Cause::move;
    }
    const bool is_search = with.runs.front().item.moves.has_value();
    const bool is_whole = are_complete(without, with);
    const auto old_boards = boards_held(without);
    const auto new_boards = boards_held(with);
    const bool plays_as_many = moves_played(without, survey) == moves_played(with, survey) &&
                               moves_played(with, survey) > 0;
    const auto move_if_in_one =
        is_part_of_a_move(function, survey) ? std::optional(Cause::move) : std::nullopt;
    if (is_whole && old_boards == new_boards) {
        return is_search && !move_if_in_one ? std::optional(Cause::scoring) : std::nullopt;
    }
    if (is_whole && is_search && are_nested(old_boards, new_boards)) {
        // As many moves, but other ones: a direction is decoded, or turned to, wrongly.
        return plays_as_many ? move_if_in_one : Cause::search;
    }
    const auto own = std::ranges::find(survey.roles, function,
                                       [](const auto& entry) { return entry.first.name; });
    if (own != survey.roles.end() && own->second.is_copy()) {
        return Cause::state;
    }
    if (move_if_in_one || (is_whole && !is_search && with.runs.back().item.later.empty())) {
        return Cause::move;
    }
    if (has_impossible_board(without)) {
        return moves_played(with, survey) > 0 ? std::nullopt : std::optional(Cause::move);
    }
    return is_whole && is_search && plays_as_many ? std::optional(Cause::state) : std::nullopt;
}

}  // namespace kit2048
