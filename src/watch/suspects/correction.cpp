#include "watch/suspects/correction.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "reference/lines.hpp"
#include "reference/symmetry.hpp"

namespace kit2048 {
namespace {

std::optional<std::string> argument_of(const Frame& frame, const std::string& name) {
    const auto found =
        std::ranges::find(frame.arguments, name, &std::pair<std::string, std::string>::first);
    return found != frame.arguments.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<int> number_of(const Frame& frame, const std::string& argument) {
    const auto number = to_int(argument_of(frame, argument).value_or(""));
    return number && std::abs(*number) < 100 ? number : std::nullopt;
}

const Arm* arm_for(const Correction& correction, const Frame& frame, const Case& item) {
    const auto found = std::ranges::find_if(correction.arms, [&](const Arm& arm) {
        return arm.asked.value_or(item.direction) == item.direction &&
               std::ranges::all_of(arm.facts, [&](const std::string& fact) {
                   return fact_of(frame, fact.substr(0, fact.find('='))) == fact;
               });
    });
    return found != correction.arms.end() ? &*found : nullptr;
}

}  // namespace

std::optional<BoardId> Slot::in(const View& view, const Frame& frame) const {
    const auto added = plus_argument.empty() ? 0 : number_of(frame, plus_argument);
    for (const auto& [place, board] : view) {
        if (added && place.second == layer + *added && *place.first == variable) {
            return board;
        }
    }
    return std::nullopt;
}

std::string fact_of(const Frame& frame, const std::string& name) {
    if (name == "@" || name == "#") {
        return name + '=' + std::to_string(name == "@" ? frame.called_at : frame.ordinal);
    }
    const bool is_callers = name.starts_with('^') && frame.caller != nullptr;
    const auto value =
        is_callers ? argument_of(*frame.caller, name.substr(1)) : argument_of(frame, name);
    return value ? name + '=' + *value : "";
}

std::vector<Sample> samples_of(const Correction& correction, const Recording& recording) {
    std::vector<Sample> samples;
    const auto function = recording.functions.find(correction.function);
    for (const Frame& frame : recording.frames) {
        const Frame* const origin = correction.caller ? frame.caller : &frame;
        if (function == recording.functions.end() || frame.function != &*function ||
            origin == nullptr || (correction.caller && *origin->function != *correction.caller)) {
            continue;
        }
        const auto after =
            correction.target.in(correction.caller ? frame.before : frame.after, frame);
        const auto before = correction.remedy == Operation::clear
                                ? after
                                : correction.source.in(origin->before, *origin);
        if (before && after &&
            (recording.boards.tile_count(*before) > 0 || correction.remedy == Operation::clear)) {
            samples.push_back({&frame, *before, *after});
        }
    }
    return samples;
}

BoardId expected_of(const Correction& correction, const Sample& sample, Operation operation,
                    Direction direction, Boards& boards) {
    const BoardId whole = boards.result(operation, sample.before, direction);
    if (correction.lane_argument.empty()) {
        return whole;
    }
    Board board = boards[sample.before];
    const int lane =
        number_of(*sample.frame, correction.lane_argument).value_or(-1) - correction.margin;
    if (lane >= 0 && lane < board.size()) {
        set_line_from_wall(board, direction, lane, line_from_wall(boards[whole], direction, lane));
    }
    return boards.id_of(board);
}

std::vector<WrongStep> wrong_steps(const Correction& correction, Recording& recording) {
    constexpr std::size_t most_in_a_run = 300;
    Boards& boards = recording.boards;
    std::vector<WrongStep> steps;
    std::map<int, std::set<std::pair<BoardId, BoardId>>> known;
    for (const Sample& sample : samples_of(correction, recording)) {
        const Frame& frame = *sample.frame;
        const Arm* const arm = arm_for(correction, frame, recording.runs[frame.run].item);
        if (arm == nullptr || known[frame.run].size() == most_in_a_run) {
            continue;
        }
        const auto [direction, orientation] = arm->way;
        const BoardId correct =
            expected_of(correction, sample, correction.remedy, direction, boards);
        if (boards.distance(correct, orientation, sample.after) > 0 &&
            known[frame.run].emplace(sample.before, sample.after).second) {
            // A mirror image is its own way back.
            const int back = orientation < 4 ? (4 - orientation) % 4 : orientation;
            steps.push_back({frame.run, correction.caller ? frame.entered : frame.left,
                             frame.called_at, call_text(frame), arm->way, boards[sample.before],
                             oriented(boards[sample.after], back), boards[correct],
                             boards.allows(Operation::move, sample.before, sample.after)});
        }
    }
    return steps;
}

}  // namespace kit2048
