#include "diagnose/watch/wrong_steps.hpp"

#include <algorithm>

namespace kit2048 {
namespace {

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

// A function that plays a whole sequence is no wrong move.
bool plays_several(const Role& role, const Roles& roles) {
    return std::ranges::any_of(role.steps, [&](const Step& step) {
        return std::ranges::count_if(
                   step.frame->calls,
                   [&](const Frame* call) {
                       return makes_moves(call->function, roles) &&
                              roles.at(call->function).steps.size() > 3 * role.steps.size() / 2 &&
                              (roles.at(call->function).is_exact() || step.frame->calls.size() > 3);
                   }) > 1 &&
               !makes_moves(step.frame->function, roles);
    });
}

bool takes_a_direction(const Role& role) {
    std::map<std::string, std::set<std::string>> values;
    for (const Step& step : role.steps) {
        for (const auto& [name, value] : step.frame->arguments) {
            values[name].insert(value);
        }
    }
    return values.size() <= 2 &&
           std::ranges::any_of(values, [](const auto& entry) { return entry.second.size() == 4; });
}

}  // namespace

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
        if (!study.roles.contains(&function)) {
            continue;
        }
        const Role& role = study.roles.at(&function);
        const bool is_mover =
            role.operation ? role.operation >= Operation::slide : takes_a_direction(role);
        WrongSteps own{role.operation.value_or(Operation::move)};
        std::size_t excused = 0;
        for (const Step& step : role.steps) {
            if (step.is_allowed || !is_mover || own.steps.size() + excused > 400) {
                continue;
            }
            const bool has_no_effect = recursion.board != nullptr && step.before != step.after &&
                                       !in_wrong_branch.contains(step.frame);
            if (has_no_effect || is_part_of_a_move(step, study.roles) ||
                is_made_good(step, study)) {
                ++excused;
            } else {
                own.steps.push_back(step);
            }
        }
        // Of two that are wrong, the outer makes whole moves, and narrowing finds the inner.
        const auto is_outer = [&] {
            return is_within(found.steps.front().frame, own.steps.front().frame);
        };
        const bool is_better =
            found.steps.empty() ||
            (!own.steps.empty() && is_outer() && role.operation == Operation::move) ||
            (!own.steps.empty() && role.operation &&
             !study.roles.at(found.steps.front().frame->function).operation);
        if (own.steps.size() > excused / 2 && !own.steps.empty() && is_better &&
            !plays_several(role, study.roles)) {
            found = own;
        }
    }
    return found;
}

WrongSteps wrong_boards_kept(const Run& run, Boards& boards) {
    const Lineage lineage = lineage_of(run, boards);
    std::map<Shape, std::set<const Variable*>> holders;
    for (const Write& write : run.writes) {
        if (write.grid && boards.has_tiles(*write.grid)) {
            holders[boards.shape(*write.grid)].insert(write.variable);
        }
    }
    // A board in the making stays in one variable. A finished one is passed on to another.
    const auto is_kept_astray = [&](BoardId board) {
        const auto found = holders.find(boards.shape(board));
        return found != holders.end() && found->second.size() > 1 &&
               !lineage.contains(found->first) &&
               4 * sum_of_tiles(boards[board]) > 3 * sum_of_tiles(boards[run.input]);
    };
    WrongSteps found;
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
            found.steps.push_back({write.frame, static_cast<int>(start - run.writes.data()),
                                   *start->grid, *write.grid});
            break;
        }
    }
    return found;
}

}  // namespace kit2048
