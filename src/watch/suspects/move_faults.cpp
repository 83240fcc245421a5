#include "watch/suspects/move_faults.hpp"

#include <algorithm>

#include "reference/lines.hpp"
#include "reference/mistakes/catalogue.hpp"
#include "reference/symmetry.hpp"
#include "reference/vocabulary.hpp"
#include "watch/replay.hpp"
#include "watch/suspects/flag_faults.hpp"
#include "watch/suspects/narrow.hpp"
#include "watch/suspects/state_faults.hpp"

namespace kit2048 {
namespace {

std::span<const Step> first_steps(const WrongSteps& wrong) {
    constexpr std::size_t most_compared = 60;
    return std::span(wrong.steps).first(std::min(wrong.steps.size(), most_compared));
}

WrongMove move_of(const Step& step, Operation operation, Boards& boards) {
    const auto [way, correct] = boards.nearest(operation, step.before, step.after, step.way);
    return {boards[step.before], boards[step.after], correct,
            oriented(way.direction, way.orientation)};
}

// Only where every step of the function knows its direction, or none is wrong in it.
Sentence directions_affected(const Role& role, const Roles& roles) {
    std::map<Direction, bool> is_wrong;
    for (const Step& step : role.steps) {
        if (!step.way || step.way->orientation != 0) {
            return {};
        }
        is_wrong[step.way->direction] |= !step.is_allowed;
    }
    std::vector<Direction> wrong;
    std::ranges::copy_if(directions_by_axis, std::back_inserter(wrong), [&](Direction each) {
        return is_wrong.contains(each) && is_wrong.at(each);
    });
    if (is_wrong.size() == 4) {
        return wrong.size() == 4 ? say("It goes wrong in all four directions.")
                                 : say("It goes wrong in moving {directions}. The other directions "
                                       "looked correct.",
                                       {{"directions", spoken(wrong)}});
    }
    std::array<std::set<std::string>, 2> others;  // The wrong ones, and the exact ones.
    for (const auto& [function, other] : roles) {
        if (&other != &role && other.operation == role.operation && other.steps.front().way) {
            others.at(other.is_exact() ? 1 : 0).insert(function->name);
        }
    }
    const auto naming = [](const char* pattern, const std::set<std::string>& names) {
        return names.empty() ? Sentence()
                             : say(pattern, {{"functions", listed({names.begin(), names.end()})}});
    };
    return joined({say("This is its move {directions}.", {{"directions", spoken(wrong)}}),
                   naming(phrase("Wrong boards also come out of {functions}."), others[0]),
                   naming(phrase("No wrong board came out of {functions}."), others[1])});
}

// The same step once more, line by line, and the call that makes it in that run. No writes if that
// call is not seen again.
std::pair<const Frame*, std::span<const Write>> line_by_line(const Step& step, Study& study) {
    const Run& detail = study.look_closer(step);
    const std::deque<Frame>& frames = study.recording.frames;
    const auto frame = std::find_if(frames.rbegin(), frames.rend(), [&](const Frame& each) {
        return each.entered == step.frame->entered;
    });
    if (detail.first_in_detail == SIZE_MAX || &study.recording.runs[frame->run] != &detail ||
        frame->function != step.frame->function) {
        return {step.frame, {}};
    }
    const auto first = std::ranges::find_if(detail.writes, [&](const Write& write) {
        return write.moment > step.moment ||
               (write.moment == step.moment && write.frame == &*frame);
    });
    const auto last = std::find_if(first, detail.writes.end(), [&](const Write& write) {
        const bool is_next_branch = write.frame != &*frame &&
                                    write.frame->function == frame->function &&
                                    study.recursion.functions.contains(frame->function);
        return !is_within(write.frame, &*frame) || is_next_branch;
    });
    return {&*frame, {first, last}};
}

std::vector<Location> false_turners(Study& study) {
    Boards& boards = study.recording.boards;
    std::vector<Location> locations;
    for (const Function& function : study.recording.functions) {
        const auto role = study.roles.find(&function);
        const auto undoes_itself = [&](const Step& step) {
            const int orientation =
                boards.nearest(Operation::turn, step.before, step.after).first.orientation;
            return orientation >= 4 || orientation == 2;
        };
        if (role != study.roles.end() && role->second.operation == Operation::turn &&
            std::ranges::all_of(std::span(role->second.steps).first(1), undoes_itself)) {
            locations.push_back(location_of(
                function,
                say("mirrors the board or makes half a turn, so twice is the same as never")));
        }
    }
    return locations;
}

}  // namespace

const Mistake* mistake_in(const WrongSteps& wrong, Boards& boards) {
    const auto steps = first_steps(wrong);
    std::vector<const Mistake*> fitting;
    for (const Mistake& mistake : catalogue()) {
        const auto fits = [&](const Variant& variant) {
            return variant.move && std::ranges::all_of(steps, [&](const Step& step) {
                       return std::ranges::any_of(all_directions, [&](Direction direction) {
                           return boards.shape(boards.id_of(variant.move(
                                      boards[step.before], direction))) == boards.shape(step.after);
                       });
                   });
        };
        if (std::ranges::any_of(mistake.variants, fits)) {
            fitting.push_back(&mistake);
        }
    }
    return fitting.size() == 1 && steps.size() >= 3 ? fitting.front() : nullptr;
}

Lead lead_from(const WrongSteps& wrong, Study& study) {
    Boards& boards = study.recording.boards;
    const auto steps = first_steps(wrong);
    // Few wrong cells and few tiles are the easiest to read. But it takes many tiles to tell the
    // way of a move.
    const Step& step = *std::ranges::min_element(steps, {}, [&](const Step& each) {
        const WrongMove move = move_of(each, wrong.operation, boards);
        const auto tiles = std::ssize(tiles_of(move.before.cells()));
        return std::tuple(move.before.size() < 3, each.before == each.after, !each.way,
                          std::max(cells_that_differ(move.after, move.correct), 3),
                          each.way ? tiles : -tiles);
    });
    const WrongMove move = move_of(step, wrong.operation, boards);
    const bool is_a_call =
        step_of(step.frame, study.roles) != nullptr && step.moment == step.frame->entered;
    const Sentence caption = is_a_call ? changed_by(*step.frame)
                                       : say("Within {call}, one move changed the board like this:",
                                             {{"call", call_text(*step.frame)}});
    if (auto shared = shared_rows_behind(wrong, study)) {
        return *shared;
    }
    if (auto old = old_tiles_behind(wrong, boards)) {
        return *old;
    }
    const auto [frame, writes] =
        wrong.writes.empty() ? line_by_line(step, study) : std::pair(step.frame, wrong.writes);
    Lead lead{.cause = Cause::move,
              .fault = say("makes a wrong move"),
              .locations = narrow(study.recording, writes, *frame, move),
              .scene = scene_of(caption, move),
              .replay = replay_of_move(boards, writes, move)};
    if (auto flags = flags_behind(wrong, *frame, writes, step.after, lead, study)) {
        return *flags;
    }
    lead.mistake = wrong.operation == Operation::move ? mistake_in(wrong, boards) : nullptr;
    lead.cause = lead.mistake != nullptr ? lead.mistake->cause : lead.cause;
    lead.findings = {is_a_call
                         ? directions_affected(study.roles.at(step.frame->function), study.roles)
                         : Sentence()};
    return lead;
}

std::optional<Lead> repeated_direction(Study& study) {
    Boards& boards = study.recording.boards;
    const BoardId input = study.recording.runs.front().input;
    const auto is_first_move = [&](const Step& step) {
        return step.frame->run == 0 && boards.shape(step.before) == boards.shape(input) &&
               boards.allows(Operation::move, input, step.after);
    };
    std::set<Shape> results;
    std::map<std::string, const Step*> calls;
    for (const Step* step : whole_moves(study.roles)) {
        if (is_first_move(*step)) {
            calls.emplace(call_text(*step->frame), step);
            results.insert(boards.shape(step->after));
        }
    }
    std::size_t branches = 0;
    for (const Branch& branch : study.recursion.branches) {
        if (is_first_move(branch)) {
            ++branches;
            results.insert(boards.shape(branch.after));
        }
    }
    const auto missed = std::ranges::find_if(all_directions, [&](Direction direction) {
        return !results.contains(boards.shape(boards.result(Operation::move, input, direction)));
    });
    if (missed == all_directions.end() || (calls.size() != 4 && branches != 4 && branches != 16) ||
        !study.recording.runs.front().is_complete) {
        return std::nullopt;
    }
    Lead lead{
        Cause::move,
        say("makes one direction's move in place of another's"),
        {},
        {say("It tries four moves from this board, but none of them is the move {direction}:",
             {{"direction", spoken(*missed)}}),
         {picture_of(say("given"), boards[input]),
          picture_of(say("never made"), boards[boards.result(Operation::move, input, *missed)])}}};
    lead.locations = false_turners(study);
    for (const auto& [text, step] : calls) {
        const auto has_same_result = [&, own = step](const auto& other) {
            return other.second != own &&
                   boards.shape(other.second->after) == boards.shape(own->after);
        };
        if (std::ranges::any_of(calls, has_same_result)) {
            lead.locations.push_back(
                location_of(*step->frame->function,
                            say("{call} gives the same board as another call", {{"call", text}})));
        }
    }
    if (lead.locations.empty() && calls.size() > 1) {
        return std::nullopt;  // Each call makes its own move, so one of them is left out.
    }
    if (lead.locations.empty()) {
        lead.locations = {location_of(*study.recursion.branches.front().frame->function,
                                      say("two of its branches get the same board"))};
    }
    return lead;
}

std::optional<Lead> never_a_move(Study& study) {
    constexpr std::size_t fewest_boards = 20;
    const Boards& boards = study.recording.boards;
    const Run& run = study.recording.runs.front();
    if (run.first_in_detail == SIZE_MAX || study.rich.size() != 1) {
        return std::nullopt;
    }
    std::set<const Variable*> holders;
    std::set<Shape> made;
    std::vector<const Write*> changes;
    for (const Write& write : run.writes) {
        if (write.grid && boards.shape(*write.grid) == boards.shape(run.input)) {
            holders.insert(write.variable);
        } else if (write.grid && holders.contains(write.variable) && !write.is_given) {
            made.insert(boards.shape(*write.grid));
            changes.push_back(&write);
        }
    }
    // A copy or a turn that is half done has changed the board too, but only a merge makes new
    // tiles.
    const auto merger = std::ranges::find_if(changes, [&](const Write* write) {
        return largest_tile(boards[*write->grid]) > largest_tile(boards[run.input]);
    });
    if (made.size() < fewest_boards || merger == changes.end()) {
        return std::nullopt;
    }
    const Write& write = **merger;
    return Lead{Cause::move,
                say("never makes a correct move"),
                {location_of(*write.frame->function,
                             say("tiles are merged here, in {variable}",
                                 {{"variable", name_of(*write.variable)}}),
                             write.line)},
                {say("It made {count} boards, such as the second, and none is a move of the first:",
                     {{"count", made.size()}}),
                 {picture_of(say("given"), boards[run.input]),
                  picture_of(say("after"), boards[*write.grid])}}};
}

}  // namespace kit2048
