#include "watch/suspects/wrong_steps.hpp"

#include <algorithm>

#include "watch/suspects/sequences.hpp"

namespace kit2048 {
namespace {

constexpr std::size_t most_looked_at = 400;

// What is odd inside a correct move is only a part of it.
bool is_part_of_a_move(const Step& step, const Roles& roles) {
    for (const Frame* outer = step.frame->caller; outer != nullptr; outer = outer->caller) {
        const Step* const whole = step_of(outer, roles);
        if (whole != nullptr && whole->is_allowed && makes_moves(outer->function, roles)) {
            return true;
        }
    }
    return false;
}

// Whether the calls that follow take the odd board on to a correct move, as when each moves a row.
bool is_made_good(const Step& step, Study& study) {
    constexpr int longest_chain = 200;
    if (step.frame->caller == nullptr) {
        return false;
    }
    Boards& boards = study.recording.boards;
    const std::vector<const Frame*>& calls = step.frame->caller->calls;
    auto call = std::ranges::upper_bound(calls, step.moment, {}, &Frame::entered);
    BoardId board = step.after;
    for (int links = 0; call != calls.end() && links < longest_chain; ++call, ++links) {
        const Step* const next = step_of(*call, study.roles);
        if (next != nullptr && next->before == board) {
            board = next->after;
            if (boards.allows(Operation::move, step.before, board)) {
                return true;
            }
        }
    }
    return false;
}

bool is_called_by(const Frame* frame, const Function* function) {
    return frame != nullptr &&
           (frame->function == function || is_called_by(frame->caller, function));
}

// On a 4×4 board a row has four values too, but a helper for one cell makes no move.
bool takes_a_direction(const Role& role, const Boards& boards) {
    std::map<std::string, std::set<std::string>> values;
    for (const Step& step : role.steps) {
        for (const auto& [name, value] : step.frame->arguments) {
            values[name].insert(value);
        }
    }
    const auto changes_several = [&](const Step& step) {
        return cells_that_differ(boards[step.before], boards[step.after]) > 1;
    };
    return values.size() <= 2 && std::ranges::any_of(role.steps, changes_several) &&
           std::ranges::any_of(values, [](const auto& entry) { return entry.second.size() == 4; });
}

// One of four functions, of which the others make a move each.
bool is_beside_movers(const Role& role, const Study& study) {
    const auto caller_of = [](const Role& each) {
        const Frame* const caller = each.steps.front().frame->caller;
        return caller != nullptr ? caller->function : nullptr;
    };
    const auto movers = std::ranges::count_if(study.roles, [&](const auto& entry) {
        return entry.second.operation == Operation::move &&
               caller_of(entry.second) == caller_of(role);
    });
    return (movers == 2 || movers == 3) && std::ranges::any_of(role.steps, [&](const Step& step) {
               return study.recording.boards.has_tiles(step.after);
           });
}

// Nothing unless they are a fair share of all that are odd.
WrongSteps unexcused(const Role& role, const std::set<const Frame*>& in_wrong_branch,
                     Study& study) {
    WrongSteps wrong{role.operation.value_or(Operation::move)};
    if (!(role.operation
              ? role.operation >= Operation::slide
              : takes_a_direction(role, study.recording.boards) || is_beside_movers(role, study))) {
        return wrong;
    }
    std::size_t excused = 0;
    for (const Step& step : role.steps) {
        if (step.is_allowed || wrong.steps.size() + excused > most_looked_at) {
            continue;
        }
        const bool has_no_effect = study.recursion.board != nullptr && step.before != step.after &&
                                   !in_wrong_branch.contains(step.frame);
        const bool is_a_move = !role.operation && study.recording.boards.allows(
                                                      Operation::move, step.before, step.after);
        if (has_no_effect || is_a_move || is_part_of_a_move(step, study.roles) ||
            is_made_good(step, study)) {
            ++excused;
        } else {
            wrong.steps.push_back(step);
        }
    }
    if (wrong.steps.size() <= excused / 2) {
        return {};
    }
    // What makes one move nearly every time plays no sequences, even if several would explain it.
    const bool is_seldom_odd = 10 * (wrong.steps.size() + excused) < role.steps.size() &&
                               wrong.steps.size() + excused <= most_looked_at;
    const bool may_be_sequences =
        study.recursion.board == nullptr &&
        (plays_several(role, study) ||
         (!is_seldom_odd && are_all_reachable(wrong.steps, study.recording)) ||
         (is_several_moves(wrong.steps.front(), study) &&
          is_several_moves(wrong.steps.back(), study)));
    return may_be_sequences ? WrongSteps() : wrong;
}

}  // namespace

bool plays_several(const Role& role, const Study& study) {
    const auto is_from_input = [&](const Step& step) {
        const BoardId input = study.recording.runs[step.frame->run].input;
        return step.before == input ||
               std::ranges::any_of(step.frame->calls, [&](const Frame* call) {
                   const Step* const inner = step_of(call, study.roles);
                   return inner != nullptr && inner->before == input &&
                          study.roles.at(call->function).operation;
               });
    };
    const auto has_moves_made = [&](const Step& step) {
        return std::ranges::count_if(step.frame->calls, [&](const Frame* call) {
                   return makes_moves(call->function, study.roles) &&
                          (study.roles.at(call->function).is_exact() ||
                           !makes_moves(step.frame->function, study.roles));
               }) > 1;
    };
    std::set<BoardId> results;
    std::ranges::transform(role.steps, std::inserter(results, results.end()), &Step::after);
    return (results.size() > 16 && std::ranges::all_of(role.steps, is_from_input)) ||
           std::ranges::any_of(role.steps, has_moves_made);
}

WrongSteps wrong_calls(Study& study) {
    const Recursion& recursion = study.recursion;
    std::set<const Frame*> in_wrong_branch;
    for (const Branch& branch : recursion.branches) {
        if (!branch.is_allowed) {
            std::ranges::copy(calls_before(branch),
                              std::inserter(in_wrong_branch, in_wrong_branch.end()));
        }
    }
    WrongSteps found;
    for (const Function& function : study.recording.functions) {
        const auto role = study.roles.find(&function);
        const WrongSteps own = role == study.roles.end()
                                   ? WrongSteps()
                                   : unexcused(role->second, in_wrong_branch, study);
        if (own.steps.empty()) {
            continue;
        }
        // Of two that are wrong, the outer makes whole moves, and narrowing finds the inner.
        const Frame* const rival = found.steps.empty() ? nullptr : found.steps.front().frame;
        if (rival == nullptr || is_called_by(rival, &function) ||
            (role->second.operation && !study.roles.at(rival->function).operation &&
             !is_called_by(own.steps.front().frame, rival->function))) {
            found = own;
        }
    }
    return found;
}

WrongSteps wrong_branches(const Study& study) {
    WrongSteps wrong;
    std::set<std::pair<const Frame*, BoardId>> seen;
    for (const Branch& branch : study.recursion.branches) {
        // A call that moves first and branches afterwards gives all its children one board.
        if (branch.is_allowed || wrong.steps.size() == most_looked_at ||
            !seen.emplace(branch.frame, branch.after).second) {
            continue;
        }
        const std::vector<const Frame*> calls = calls_before(branch);
        const auto whole = std::ranges::find_if(calls, [&](const Frame* call) {
            const Step* const step = step_of(call, study.roles);
            return step != nullptr && step->before == branch.before && step->after == branch.after;
        });
        const Frame* const frame = whole != calls.end() ? *whole : branch.frame;
        wrong.steps.push_back({frame, whole != calls.end() ? frame->entered : branch.moment,
                               branch.before, branch.after});
    }
    return wrong;
}

WrongSteps wrong_boards_kept(const Run& run, Boards& boards) {
    const Lineage lineage = lineage_of(run, boards);
    std::map<Shape, std::set<const Variable*>> holders;
    for (const Write& write : run.writes) {
        if (write.grid && boards.has_tiles(*write.grid) &&
            write.variable->scope != Variable::Scope::argument) {
            holders[boards.shape(*write.grid)].insert(write.variable);
        }
    }
    // A board in the making stays in one variable. A finished one is passed on to another. An
    // argument is only another name for the first.
    const auto is_kept_astray = [&](BoardId board) {
        const auto found = holders.find(boards.shape(board));
        return found != holders.end() && found->second.size() > 1 &&
               !lineage.contains(found->first) &&
               4 * sum_of_tiles(boards[board]) > 3 * sum_of_tiles(boards[run.input]);
    };
    std::deque<const Write*> recent;  // Of legal boards.
    for (const Write& write : run.writes) {
        if (write.grid && lineage.contains(boards.shape(*write.grid))) {
            recent.push_front(&write);
            recent.resize(std::min<std::size_t>(recent.size(), 3));
        } else if (write.grid && !recent.empty() && is_kept_astray(*write.grid) &&
                   std::ranges::count_if(all_directions, [&](Direction direction) {
                       const BoardId next = boards.result(Operation::move, *write.grid, direction);
                       return next != *write.grid && is_kept_astray(next);
                   }) >= 2) {
            const Write* const start = std::ranges::min(recent, {}, [&](const Write* each) {
                return cells_that_differ(
                    boards.nearest(Operation::move, *each->grid, *write.grid).second,
                    boards[*write.grid]);
            });
            return {Operation::move,
                    {{write.frame, start->moment, *start->grid, *write.grid}},
                    {start, &write + 1}};
        }
    }
    return {};
}

}  // namespace kit2048
