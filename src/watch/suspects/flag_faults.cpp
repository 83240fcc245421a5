#include "watch/suspects/flag_faults.hpp"

#include <algorithm>

#include "reference/vocabulary.hpp"
#include "watch/suspects/state_faults.hpp"

namespace kit2048 {
namespace {

bool has_flag_set(const Board& board) {
    return largest_tile(board) == 1 && std::ranges::min(board.cells()) >= 0;
}

// Flags whose rows are one list: wherever one is set, its whole column is.
const Variable* shared_flags(const std::vector<Step>& steps, const Boards& boards) {
    for (const auto& [place, ignored] : steps.front().frame->after) {
        if (steps.size() >= 10 && std::ranges::all_of(steps, [&, key = place](const Step& step) {
                const auto flags = step.frame->after.find(key);
                return flags != step.frame->after.end() && has_flag_set(boards[flags->second]) &&
                       has_equal_rows(boards[flags->second]);
            })) {
            return place.first;
        }
    }
    return nullptr;
}

// The write that left flags set which are not cleared until the board is `made`.
const Write* stale_flags(std::span<const Write> writes, BoardId made, const Recording& recording) {
    const Boards& boards = recording.boards;
    const std::vector<Write>& all = recording.runs[writes.front().frame->run].writes;
    const auto begin = std::ranges::find_if_not(writes, &Write::is_given);
    std::map<const Variable*, const Write*> latest;
    std::set<const Variable*> flags;
    for (const Write& write : std::span(all.data(), std::to_address(begin))) {
        if (write.grid && (write.variable->scope == Variable::Scope::global ||
                           is_within(writes.front().frame, write.frame))) {
            latest[write.variable] = &write;
        }
    }
    for (const Write& write : all) {
        if (write.grid && !write.is_given && has_flag_set(boards[*write.grid])) {
            flags.insert(write.variable);
        }
    }
    const auto end =
        std::find_if(begin, writes.end(), [&](const Write& write) { return write.grid == made; });
    const bool clears_them = std::any_of(begin, end, [&](const Write& write) {
        return write.grid && flags.contains(write.variable) &&
               largest_tile(boards[*write.grid]) == 0;
    });
    const Write* const first_move = first_change(recording, writes.front().frame->run);
    const Write* stale = nullptr;
    for (const auto& [variable, write] : latest) {
        // A table that no move has written to, such as a mask of the input, is no move's flags.
        if (has_flag_set(boards[*write->grid]) && !clears_them && first_move != nullptr &&
            (write > first_move ||
             (write->moment == first_move->moment && write->frame->caller != nullptr))) {
            stale = std::max(stale, write);
        }
    }
    return stale;
}

}  // namespace

std::optional<Lead> flags_behind(const WrongSteps& wrong, const Frame& sufferer,
                                 std::span<const Write> writes, BoardId made, Lead lead,
                                 const Study& study) {
    const Boards& boards = study.recording.boards;
    lead.cause = Cause::state;
    if (const Variable* const flags = shared_flags(wrong.steps, boards)) {
        const std::vector<Argument> name{{"variable", name_of(*flags)}};
        lead.fault = say("sets a flag in every row of {variable} at once", name);
        lead.locations = {
            location_of(*sufferer.function, say("every row of {variable} is the same", name))};
        lead.findings = {rows_advice()};
        return lead;
    }
    const Write* const stale =
        writes.empty() ? nullptr : stale_flags(writes, made, study.recording);
    // An old flag can only hold a merge back, and only in a move that began with one.
    const auto keeps_its_tiles = [&](const Step& step) {
        return sum_of_tiles(boards[step.before]) == sum_of_tiles(boards[step.after]);
    };
    const auto may_have_flags = [&](const Step& step) {
        const auto is_clear = [&](const auto& entry) {
            return entry.first.first == stale->variable && largest_tile(boards[entry.second]) == 0;
        };
        const auto is_set = [&](const auto& entry) { return has_flag_set(boards[entry.second]); };
        return step.moment != step.frame->entered ||
               std::ranges::none_of(step.frame->before, is_clear) ||
               std::ranges::any_of(step.frame->before, is_set);
    };
    if (stale == nullptr || std::ranges::none_of(wrong.steps, keeps_its_tiles) ||
        !std::ranges::all_of(wrong.steps, may_have_flags)) {
        return std::nullopt;
    }
    const std::vector<Argument> name{{"variable", name_of(*stale->variable)}};
    lead.fault = say("starts a move with old flags in {variable}", name);
    lead.locations = {
        location_of(*sufferer.function, say("{variable} is not cleared before it", name))};
    if (stale->frame == &sufferer) {  // One call makes move after move.
        lead.locations = {location_of(*sufferer.function,
                                      say("this flag is still set when the next move begins"),
                                      stale->line)};
    } else if (sufferer.caller != nullptr &&
               !study.recursion.functions.contains(sufferer.function)) {
        lead.locations.push_back(
            location_of(*sufferer.caller->function, say("makes that call"), sufferer.called_at));
    }
    // Where a move clears the flags as it ends, the fault is with the one that does not.
    const bool clears_at_end = std::ranges::any_of(sufferer.after, [&](const auto& entry) {
        return entry.first.first == stale->variable && largest_tile(boards[entry.second]) == 0;
    });
    if (clears_at_end && stale->frame->function != sufferer.function &&
        makes_moves(stale->frame->function, study.roles)) {
        lead.fault = say("leaves flags set in {variable} for the next move", name);
        lead.locations = {
            location_of(*stale->frame->function, say("{variable} is not cleared after it", name))};
    }
    lead.findings = {
        joined({say("At each wrong move, {variable} still held flags of an earlier move.", name),
                see("fresh-flags")})};
    return lead;
}

}  // namespace kit2048
