// The functions that seem to move, turn or copy a board, and don't always get it right.
#include <algorithm>

#include "watch/suspects/suspect.hpp"

namespace kit2048 {
namespace {

// Of a function that gets more than this share of its tiles wrong, it is unclear what it is for.
constexpr double most_plausible_misfit = 0.6;

// The one line that a call changes shows which argument names it, and the fit confirms it.
bool changes_one_lane(const Sample& sample, const Boards& boards) {
    const Board& before = boards[sample.before];
    std::set<int> rows;
    std::set<int> columns;
    for (int cell = 0; cell < std::ssize(before.cells()); ++cell) {
        if (before.cells()[cell] != boards[sample.after].cells()[cell]) {
            rows.insert(cell / before.size());
            columns.insert(cell % before.size());
        }
    }
    return rows.size() < 2 || columns.size() < 2;
}

// With each source that the target could be made from. None if the function never changes it.
std::vector<Correction> sites_for(const Function& function, const Slot& target,
                                  const Recording& recording) {
    const Correction in_place{function, std::nullopt, target, target, *recording.margin};
    const bool is_written = std::ranges::any_of(recording.frames, [&](const Frame& frame) {
        const auto after =
            *frame.function == function ? target.in(frame.after, frame) : std::nullopt;
        return after && after != target.in(frame.before, frame) &&
               recording.boards.tile_count(*after) > 0;
    });
    if (!is_written) {
        return {};
    }
    std::vector<Correction> sites{in_place};
    for (const Slot& source : slots_of(function, &Frame::before, recording)) {
        if (source != target && source.variable.is_list == target.variable.is_list) {
            sites.emplace_back(in_place).source = source;
        }
    }
    const std::vector<Sample> samples = samples_of(in_place, recording);
    if (!samples.empty() && !target.variable.is_list &&
        std::ranges::all_of(samples, [&](const Sample& sample) {
            return changes_one_lane(sample, recording.boards);
        })) {
        for (const auto& [name, value] : samples.front().frame->arguments) {
            sites.emplace_back(in_place).lane_argument = name;
        }
    }
    return sites;
}

// A copy that goes wrong leaves cells as they were. It makes no tile that was in neither board.
bool seems_to_copy(const Correction& site, const Recording& recording) {
    return std::ranges::all_of(samples_of(site, recording), [&](const Sample& sample) {
        const Boards& boards = recording.boards;
        const auto old = site.target.in(sample.frame->before, *sample.frame);
        const std::vector<int>& cells = boards[sample.after].cells();
        for (std::size_t cell = 0; cell < cells.size(); ++cell) {
            if (cells[cell] != boards[sample.before].cells()[cell] &&
                cells[cell] != (old ? boards[*old].cells()[cell] : 0)) {
                return false;
            }
        }
        return true;
    });
}

std::optional<Role> role_for(const Function& function, const Slot& target, Recording& recording) {
    std::optional<Fit> best;
    for (const Correction& site : sites_for(function, target, recording)) {
        std::vector operations{Operation::move, Operation::slide, Operation::merge_neighbours,
                               Operation::merge_across_gaps};
        // With few tiles, a move looks like a turn.
        const bool may_turn =
            site.lane_argument.empty() &&
            std::ranges::any_of(samples_of(site, recording), [&](const Sample& sample) {
                return site.target.variable.is_list ||
                       recording.boards.tile_count(sample.before) >
                           recording.boards[sample.before].size() + 2;
            });
        operations.insert(operations.begin(), may_turn ? 1 : 0, Operation::turn);
        auto fit = best_fit(site, operations, recording);
        if (fit && fit->correction.remedy == Operation::turn) {
            const auto move = best_fit(site, {operations.begin() + 1, operations.end()}, recording);
            // One that changes little comes nearest to doing nothing, which is no purpose.
            const bool is_unlikely =
                fit->is_copy()
                    ? site.source == target || (fit->misfit > 0 && !seems_to_copy(site, recording))
                    : fit->misfit > 0 && move->misfit < 2 * fit->misfit + 0.1;
            fit = is_unlikely ? move : fit;
        }
        best = fit && (!best || fit->misfit < best->misfit) ? fit : best;
    }
    return best ? std::optional(Role{*best, wrong_steps(best->correction, recording).empty()})
                : std::nullopt;
}

// A function may leave several boards. A backup or a scratch board is not the one that matters.
std::optional<Role> role_of(const Function& function, Recording& recording) {
    std::optional<Role> best;
    const auto weight = [&](const Role& role) {
        const Correction& site = role.correction;
        return std::tuple(
            role.is_exact && !role.is_copy() && site.is_of_whole_board() &&
                site.target.variable.scope == Variable::Scope::argument,
            role.misfit <= most_plausible_misfit && role.moves_tiles(), site.is_of_whole_board(),
            site.target.variable.scope == Variable::Scope::result,
            samples_of(site, recording).size(), site.source == site.target, -role.misfit);
    };
    // Of a stack of boards, the layer that fits best is the one that is meant.
    std::map<Variable, Role> roles;
    for (const Slot& target : slots_of(function, &Frame::after, recording)) {
        const auto role = role_for(function, target, recording);
        const auto layer_weight = [&](const Role& each) {
            return std::tuple(each.moves_tiles(), !each.correction.target.plus_argument.empty(),
                              -each.misfit);
        };
        const auto known = roles.find(target.variable);
        if (role && (known == roles.end() || layer_weight(*role) > layer_weight(known->second))) {
            roles.insert_or_assign(target.variable, *role);
        }
    }
    for (const auto& [variable, role] : roles) {
        best = !best || weight(role) > weight(*best) ? role : best;
    }
    return best;
}

// What is odd inside a correct move is only a part of it.
bool is_only_in_exact_moves(const Function& function, const Survey& survey,
                            const Recording& recording) {
    return std::ranges::all_of(recording.frames, [&](const Frame& frame) {
        const Frame* outer = *frame.function == function ? frame.caller : nullptr;
        while (outer != nullptr && !(survey.roles.contains(*outer->function) &&
                                     survey.roles.at(*outer->function).is_exact_move())) {
            outer = outer->caller;
        }
        return *frame.function != function || outer != nullptr;
    });
}

std::vector<Operation> remedies_for(const Role& role) {
    if (role.correction.remedy == Operation::turn) {
        return role.is_exact ? std::vector<Operation>() : std::vector{Operation::turn};
    }
    return role.correction.remedy == Operation::slide && !role.is_exact
               ? std::vector{Operation::slide, Operation::move}
               : std::vector{Operation::move};
}

}  // namespace

void suspect_results(Survey& survey, Recording& recording) {
    for (const Function& function : recording.functions) {
        const auto role =
            survey.is_recursive(function) ? std::nullopt : role_of(function, recording);
        if (role && role->misfit <= 2 * most_plausible_misfit) {
            survey.roles.emplace(function, *role);
        }
    }
    std::vector<Suspect> suspects;
    for (const auto& [function, role] : survey.roles) {
        for (const Operation remedy : remedies_for(role)) {
            Correction correction = role.correction;
            correction.remedy = remedy;
            const Suspect suspect{Suspect::Kind::wrong_result,
                                  function,
                                  role.is_copy() ? Cause::state : Cause::move,
                                  {correction},
                                  wrong_steps(correction, recording),
                                  !role.is_exact && role.misfit <= most_plausible_misfit};
            if (!suspect.steps.empty() && !is_only_in_exact_moves(function, survey, recording)) {
                suspects.push_back(suspect);
            }
        }
    }
    // The innermost first, since correcting a caller cures its helper's bug too. What only slides,
    // and does that well, comes last.
    std::map<std::tuple<bool, long, bool, Operation>, Lineup> lineups;
    for (const Suspect& suspect : suspects) {
        const Role& role = survey.roles.at(suspect.function);
        const auto inner = std::ranges::count_if(suspects, [&](const Suspect& other) {
            return survey.callees.at(suspect.function).contains(other.function);
        });
        lineups[{role.is_exact && role.correction.remedy == Operation::slide, inner, role.is_exact,
                 suspect.corrections.front().remedy}]
            .push_back(suspect);
    }
    for (const auto& [rank, lineup] : lineups) {
        survey.lineups.push_back(lineup);
    }
}

}  // namespace kit2048
