// Flags that a move may have inherited, and boards that a search may have handed on wrongly.
#include <algorithm>

#include "watch/suspects/suspect.hpp"
#include "watch/trace/lineage.hpp"

namespace kit2048 {
namespace {

using CallPair = std::pair<Function, Function>;  // The caller, and the function that it calls.

std::set<CallPair> calls_in(const Recording& recording) {
    std::set<std::pair<const Function*, const Function*>> pointers;
    for (const Frame& frame : recording.frames) {
        if (frame.caller != nullptr) {
            pointers.emplace(frame.caller->function, frame.function);
        }
    }
    std::set<CallPair> pairs;
    for (const auto& [caller, callee] : pointers) {
        pairs.emplace(*caller, *callee);
    }
    return pairs;
}

void add_to(Lineup& lineup, Suspect::Kind kind, const Function& function,
            const Correction& correction, Recording& recording) {
    const auto found = std::ranges::find(lineup, function, &Suspect::function);
    Suspect& suspect = found != lineup.end()
                           ? *found
                           : lineup.emplace_back(Suspect{kind, function, Cause::state, {}, {}});
    suspect.corrections.push_back(correction);
    std::ranges::move(wrong_steps(correction, recording), std::back_inserter(suspect.steps));
    std::ranges::stable_sort(
        suspect.steps, {}, [](const WrongStep& step) { return std::pair(step.run, step.moment); });
}

void add_unless_blameless(Survey& survey, Lineup lineup) {
    std::erase_if(lineup, [](const Suspect& suspect) { return suspect.steps.empty(); });
    survey.lineups.push_back(lineup);
}

bool moves_whole_board(const Function& function, const Survey& survey) {
    const auto role = survey.roles.find(function);
    return role != survey.roles.end() && role->second.moves_tiles() &&
           role->second.correction.is_of_whole_board();
}

// A move that clears its marks as it ends has found another's.
Function leaver_of(const Correction& clearing, const Survey& survey, const Recording& recording) {
    std::set<Function> leavers;
    for (const Frame& frame : recording.frames) {
        const auto marks = clearing.target.in(frame.after, frame);
        if (marks && sum_of_tiles(recording.boards[*marks]) > 0 &&
            moves_whole_board(*frame.function, survey)) {
            leavers.insert(*frame.function);
        }
    }
    return leavers.empty() || leavers.contains(clearing.function) ? clearing.function
                                                                  : *leavers.begin();
}

// The first move of each call starts from one of its caller's boards. The others should too.
std::optional<Correction> restoring(const CallPair& call, const Survey& survey,
                                    Recording& recording) {
    const auto from = [&](const Slot& source, const Function& mover) {
        return Correction{mover,
                          call.first,
                          source,
                          survey.roles.at(mover).correction.source,
                          *recording.margin,
                          "",
                          Operation::turn,
                          {Arm{}}};
    };
    std::optional<Correction> best;
    long most_agreeing = 0;
    for (const Slot& source : slots_of(call.first, &Frame::before, recording)) {
        for (const Function& mover : survey.callees.at(call.first)) {
            const auto samples = moves_whole_board(mover, survey)
                                     ? samples_of(from(source, mover), recording)
                                     : std::vector<Sample>();
            const auto agrees = [](const Sample& sample) { return sample.before == sample.after; };
            const long agreeing = std::ranges::count_if(samples, agrees);
            if (agreeing > most_agreeing && agrees(samples.front())) {
                best = from(source, call.second);
                most_agreeing = agreeing;
            }
        }
    }
    return best;
}

// A slide or a merge may be the second half of a move, which starts from the first half's board.
bool may_start_a_move(const Function& function, const Survey& survey) {
    return moves_whole_board(function, survey) &&
           (!survey.roles.at(function).is_exact || survey.roles.at(function).is_exact_move());
}

std::optional<Fit> branching(const CallPair& call, Recording& recording) {
    const std::vector<Slot> sources = slots_of(call.first, &Frame::before, recording);
    std::optional<Fit> best;
    for (const Slot& target : slots_of(call.second, &Frame::before, recording)) {
        const bool has_namesake = std::ranges::count(sources, target) > 0;
        for (const Slot& source : has_namesake ? std::vector{target} : sources) {
            const auto fit =
                target.variable.is_list || source.variable.is_list
                    ? std::nullopt
                    : best_fit({call.second, call.first, source, target, *recording.margin},
                               {Operation::move}, recording);
            // A board that is handed over counts for more than one that merely lies about.
            const auto weight = [](const Fit& each) {
                return std::pair(each.correction.target.variable.scope, each.misfit);
            };
            best = fit && (!best || weight(*fit) < weight(*best)) ? fit : best;
        }
    }
    return best;
}

// If not, the recursion only lists sequences, and plays each of them at its end.
bool moves_on_the_way_down(const Function& search, const Survey& survey, Recording& recording) {
    std::set<const Frame*> branching;
    for (const Frame& frame : recording.frames) {
        if (frame.caller != nullptr && *frame.caller->function == search &&
            survey.callees.at(*frame.function).contains(search)) {
            branching.insert(frame.caller);
        }
    }
    return std::ranges::any_of(recording.runs, [&](const Run& run) {
        return std::ranges::any_of(run.writes, [&](const Write& write) {
            const Frame* frame = write.frame;
            while (frame != nullptr && !survey.is_recursive(*frame->function)) {
                frame = frame->caller;
            }
            return branching.contains(frame) &&
                   recording.boards.shape(write.board) != recording.boards.shape(run.input);
        });
    });
}

// Nothing if a function that it calls may be to blame as well as the search.
std::optional<Cause> cause_of_branches(const Suspect& suspect, const Survey& survey,
                                       Recording& recording) {
    if (std::ranges::all_of(suspect.steps, &WrongStep::is_some_move)) {
        return Cause::search;
    }
    if (std::ranges::none_of(recording.runs, [&](const Run& run) {
            return holds_impossible_board(run, recording.boards);
        })) {
        return Cause::state;
    }
    bool has_exact_move = false;
    bool has_other_move = false;
    for (const Function& callee : survey.callees.at(suspect.function)) {
        if (moves_whole_board(callee, survey)) {
            (survey.roles.at(callee).is_exact_move() ? has_exact_move : has_other_move) = true;
        }
    }
    return has_other_move ? std::nullopt
                          : std::optional(has_exact_move ? Cause::state : Cause::move);
}

}  // namespace

void suspect_flags(Survey& survey, Recording& recording) {
    Lineup lineup;
    for (const auto& [caller, callee] : calls_in(recording)) {
        if (!moves_whole_board(callee, survey) || survey.roles.at(callee).is_exact) {
            continue;
        }
        for (const Slot& slot : slots_of(callee, &Frame::before, recording)) {
            const Correction clearing{callee, caller,           slot,   slot, *recording.margin,
                                      "",     Operation::clear, {Arm{}}};
            const auto are_flags = [&](const Sample& sample) {
                return std::ranges::all_of(recording.boards[sample.after].cells(),
                                           [](int cell) { return cell == 0 || cell == 1; });
            };
            if (std::ranges::all_of(samples_of(clearing, recording), are_flags)) {
                add_to(lineup, Suspect::Kind::stale_flags, leaver_of(clearing, survey, recording),
                       clearing, recording);
            }
        }
    }
    add_unless_blameless(survey, lineup);
}

void suspect_branches(Survey& survey, Recording& recording) {
    Lineup starts;
    Lineup branches;
    for (const CallPair& call : calls_in(recording)) {
        const auto& [caller, callee] = call;
        if (!survey.is_recursive(caller) || !recording.runs.front().item.moves) {
            continue;
        }
        if (survey.callees.at(callee).contains(caller)) {
            if (const auto fit = branching(call, recording)) {
                add_to(branches, Suspect::Kind::wrong_branch, caller, fit->correction, recording);
            }
        } else if (may_start_a_move(callee, survey)) {
            if (const auto correction = restoring(call, survey, recording)) {
                add_to(starts, Suspect::Kind::wrong_start, caller, *correction, recording);
            }
        }
    }
    for (Suspect& suspect : branches) {
        const auto cause = cause_of_branches(suspect, survey, recording);
        if (!cause || !moves_on_the_way_down(suspect.function, survey, recording)) {
            suspect.steps.clear();
        }
        suspect.cause = cause.value_or(Cause::move);
        suspect.is_plausible = suspect.cause != Cause::search;
    }
    add_unless_blameless(survey, starts);
    add_unless_blameless(survey, branches);
}

}  // namespace kit2048
