#include "watch/suspects/recursion.hpp"

#include <algorithm>

#include "watch/suspects/slot.hpp"

namespace kit2048 {
namespace {

// The outermost function that calls itself, with those that it does so through. One that is entered
// again and again from outside is no search: it may walk a tile.
std::set<const Function*> search_functions(const Recording& recording) {
    constexpr int most_entries_in_a_run = 16;
    std::map<const Function*, int> entries;
    std::map<const Function*, std::set<const Function*>> cycles;
    std::vector<const Function*> in_order;
    for (const Frame& frame : recording.frames) {
        std::set<const Function*> between{frame.function};
        const Frame* outer = frame.caller;
        for (; outer != nullptr && outer->function != frame.function; outer = outer->caller) {
            between.insert(outer->function);
        }
        if (outer != nullptr) {
            cycles[frame.function].merge(between);
        } else if (entries[frame.function]++ == 0) {
            in_order.push_back(frame.function);
        }
    }
    const auto search = std::ranges::find_if(in_order, [&](const Function* function) {
        return cycles.contains(function) &&
               entries[function] <= most_entries_in_a_run * std::ssize(recording.runs);
    });
    return search == in_order.end() ? std::set<const Function*>() : cycles[*search];
}

std::vector<Branch> branches_by(const Slot& slot, const std::vector<const Frame*>& nodes,
                                const Recursion& recursion, Boards& boards) {
    std::vector<Branch> branches;
    for (const Frame* parent : nodes) {
        const auto before = slot.in(parent->before, *parent);
        const Frame* elder = nullptr;
        for (const Frame* child : parent->calls) {
            if (!recursion.functions.contains(child->function)) {
                continue;
            }
            const auto after = slot.in(child->before, *child);
            if (before && after && boards.has_tiles(*before)) {
                const bool is_allowed = boards.allows(Operation::turn, *before, *after) ||
                                        boards.allows(Operation::move, *before, *after);
                branches.push_back({{parent, elder != nullptr ? elder->left : parent->entered,
                                     *before, *after, is_allowed},
                                    child,
                                    elder});
            }
            elder = child;
        }
    }
    return branches;
}

}  // namespace

Recursion recursion_in(Recording& recording) {
    Boards& boards = recording.boards;
    Recursion recursion{search_functions(recording)};
    std::vector<const Frame*> nodes;
    for (const Frame& frame : recording.frames) {
        if (recursion.functions.contains(frame.function)) {
            nodes.push_back(&frame);
        }
    }
    const std::vector<const Frame*> sample = sample_of(nodes);
    std::optional<Slot> carrier;
    std::pair<std::ptrdiff_t, std::ptrdiff_t> best{0, 0};
    for (const Slot& slot : slots_of(sample, &Frame::before)) {
        const std::vector<Branch> branches = branches_by(slot, sample, recursion, boards);
        // The layer above the one in use holds legal boards too, but none that is new.
        const auto changes = [&](const Branch& branch) {
            return boards.shape(branch.before) != boards.shape(branch.after) &&
                   slot.in(branch.frame->before, *branch.child) != branch.after;
        };
        const std::pair merit{std::ranges::count_if(branches,
                                                    [&](const Branch& branch) {
                                                        return branch.is_allowed && changes(branch);
                                                    }),
                              std::ranges::count_if(branches, changes)};
        // A recursion that only lists sequences goes all the way down before any board changes.
        const bool moves_at_once = std::ranges::any_of(branches, [&](const Branch& branch) {
            return branch.elder == nullptr && changes(branch);
        });
        if (merit > best && moves_at_once) {
            best = merit;
            carrier = slot;
        }
    }
    if (carrier) {
        recursion.board = carrier->variable;
        recursion.branches = branches_by(*carrier, nodes, recursion, boards);
    }
    return recursion;
}

std::vector<const Frame*> calls_before(const Branch& branch) {
    std::vector<const Frame*> calls;
    std::ranges::copy_if(branch.frame->calls, std::back_inserter(calls), [&](const Frame* call) {
        return call->entered > branch.moment && call->entered < branch.child->entered;
    });
    for (std::size_t next = 0; next < calls.size(); ++next) {
        const Frame* const call = calls[next];
        calls.insert(calls.end(), call->calls.begin(), call->calls.end());
    }
    return calls;
}

}  // namespace kit2048
