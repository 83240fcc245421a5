#include "watch/suspects/roles.hpp"

#include <algorithm>

#include "watch/suspects/slot.hpp"

namespace kit2048 {
namespace {

using Frames = std::vector<const Frame*>;

// One guess at where a function takes a board from, where it leaves it, and what it does to it.
struct Guess {
    Slot from;
    Slot to;
    Operation operation;
    double share = 0;       // Of the calls that fit.
    std::size_t calls = 0;  // Those that wrote to `to`.
};

std::vector<Step> steps_between(const Slot& from, const Slot& to, const Frames& frames,
                                const Boards& boards) {
    std::vector<Step> steps;
    for (const Frame* frame : frames) {
        const auto before = from.in(frame->before, *frame);
        const auto after = to.in(frame->after, *frame);
        if (before && after && boards.has_tiles(*before) &&
            (boards.has_tiles(*after) || largest_tile(boards[*after]) == 0)) {
            steps.push_back({frame, frame->entered, *before, *after});
        }
    }
    return steps;
}

// A call that leaves a board as it was fits every operation, and so tells nothing. The simplest
// operation wins a tie: a backup that is overwritten with a later board can look like a move.
std::optional<Guess> best_guess(const Slot& to, const Frames& sample, Boards& boards) {
    Frames writers = sample;
    std::erase_if(writers, [&](const Frame* frame) {
        return to.in(frame->after, *frame) == to.in(frame->before, *frame);
    });
    std::optional<Guess> best;
    const std::vector<Slot> sources = slots_of(writers, &Frame::before);
    const auto merit = [&](const Guess& guess) {
        return std::pair(guess.share, guess.share == 0 && guess.from == to);
    };
    for (const Slot& from : sources) {
        const std::vector<Step> steps = steps_between(from, to, writers, boards);
        for (const Operation operation : all_operations) {
            const auto fits = std::ranges::count_if(steps, [&](const Step& step) {
                return boards.allows(operation, step.before, step.after);
            });
            const Guess guess{from, to, operation,
                              static_cast<double>(fits) / static_cast<double>(writers.size()),
                              writers.size()};
            if (2 * steps.size() > writers.size() &&
                (!best || merit(guess) > merit(*best) ||
                 (guess.share == best->share && operation < best->operation))) {
                best = guess;
            }
        }
    }
    return best;
}

constexpr double least_share = 0.15;

// A function may leave several boards. A backup or a scratch board is not the one that matters.
auto importance_of(const Guess& guess) {
    const bool is_known = guess.share >= least_share;
    const bool moves_tiles = is_known && guess.operation >= Operation::slide;
    return std::tuple(moves_tiles && guess.share == 1 && guess.operation == Operation::move,
                      guess.to.variable->scope != Variable::Scope::local, moves_tiles,
                      guess.share < 1, guess.operation, guess.share);
}

using Key = std::function<std::string(const Frame&)>;

// The way that the calls with each key agree on. Nothing if the key does not tell the way.
std::optional<std::map<std::string, Way>> ways_by(const Key& key, const Role& role,
                                                  Boards& boards) {
    std::map<std::string, std::map<Way, int>> votes;
    std::map<std::string, int> voters;
    for (const Step& step : role.steps) {
        if (step.is_allowed && boards.shape(step.before) != boards.shape(step.after)) {
            const std::string name = key(*step.frame);
            ++voters[name];
            for (const Way way : boards.ways(*role.operation, step.before, step.after)) {
                ++votes[name][way];
            }
        }
    }
    std::map<std::string, Way> ways;
    for (const auto& [name, counts] : votes) {
        const auto& [way, count] =
            *std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
        if (count < 0.9 * voters[name] || votes.size() > 4) {
            return std::nullopt;
        }
        if (voters[name] >= 5) {
            ways.emplace(name, way);
        }
    }
    return ways;
}

// An argument or the calling line usually tells the direction. Then a call that should have moved
// something, and did not, can be told from a move that changes nothing.
void learn_ways(Role& role, Boards& boards) {
    std::vector<Key> keys;
    for (std::size_t i = 0; i < role.steps.front().frame->arguments.size(); ++i) {
        std::set<std::string> values;
        const Key key = [i](const Frame& frame) {
            return i < frame.arguments.size() ? frame.arguments[i].second : "";
        };
        std::ranges::transform(role.steps, std::inserter(values, values.end()),
                               [&](const Step& step) { return key(*step.frame); });
        if (values.size() > 1 && values.size() <= 4) {
            keys.push_back(key);
        }
    }
    keys.emplace_back([](const Frame&) { return ""; });
    keys.emplace_back([](const Frame& frame) { return std::to_string(frame.called_at); });
    for (const Key& key : keys) {
        if (const auto ways = ways_by(key, role, boards)) {
            const bool is_whole = role.is_exact();
            for (Step& step : role.steps) {
                const auto way = ways->find(key(*step.frame));
                step.way = way != ways->end() ? std::optional(way->second) : std::nullopt;
                if (step.way && is_whole && step.before == step.after) {
                    step.is_allowed = boards.shape(boards.result(*role.operation, step.before,
                                                                 step.way->direction)) ==
                                      boards.shape(step.after);
                }
            }
            return;
        }
    }
}

std::optional<Role> role_of(const Frames& frames, Boards& boards) {
    const Frames sample = sample_of(frames);
    std::vector<Guess> guesses;
    for (const Slot& to : slots_of(sample, &Frame::after)) {
        if (const auto guess = best_guess(to, sample, boards)) {
            guesses.push_back(*guess);
        }
    }
    // A fixed layer is written by only a few of the calls that pick their layer by an argument.
    std::erase_if(guesses, [all = guesses](const Guess& guess) {
        return std::ranges::any_of(all, [&](const Guess& other) {
            return other.to.variable == guess.to.variable && other.calls > 2 * guess.calls;
        });
    });
    if (guesses.empty()) {
        return std::nullopt;
    }
    const Guess guess = std::ranges::max(guesses, {}, importance_of);
    Role role{guess.share >= least_share ? std::optional(guess.operation) : std::nullopt,
              steps_between(guess.from, guess.to, frames, boards)};
    for (Step& step : role.steps) {
        step.is_allowed =
            step.before == step.after ||
            (role.operation && boards.allows(*role.operation, step.before, step.after));
    }
    if (role.operation >= Operation::slide) {
        learn_ways(role, boards);
    }
    return role;
}

}  // namespace

bool Role::is_exact() const {
    return operation && std::ranges::all_of(steps, &Step::is_allowed);
}

Roles roles_in(Recording& recording, const std::set<const Function*>& search) {
    std::map<const Function*, Frames> calls;
    for (const Frame& frame : recording.frames) {
        if (frame.left != 0 && !search.contains(frame.function)) {
            calls[frame.function].push_back(&frame);
        }
    }
    Roles roles;
    for (const auto& [function, frames] : calls) {
        if (auto role = role_of(frames, recording.boards)) {
            roles.emplace(function, std::move(*role));
        }
    }
    return roles;
}

const Step* step_of(const Frame* frame, const Roles& roles) {
    const auto role = roles.find(frame->function);
    if (role == roles.end()) {
        return nullptr;
    }
    const std::vector<Step>& steps = role->second.steps;
    const auto step = std::ranges::lower_bound(
        steps, std::pair(frame->run, frame->entered), {},
        [](const Step& each) { return std::pair(each.frame->run, each.moment); });
    return step != steps.end() && step->frame == frame ? &*step : nullptr;
}

bool makes_moves(const Function* function, const Roles& roles) {
    return roles.contains(function) && roles.at(function).operation == Operation::move;
}

std::vector<const Step*> whole_moves(const Roles& roles) {
    std::vector<const Step*> played;
    for (const auto& [function, role] : roles) {
        for (const Step& step : role.steps) {
            if (makes_moves(function, roles) && step.frame->run == 0 &&
                step.frame->caller != nullptr &&
                !makes_moves(step.frame->caller->function, roles)) {
                played.push_back(&step);
            }
        }
    }
    std::ranges::sort(played, {}, &Step::moment);
    return played;
}

}  // namespace kit2048
