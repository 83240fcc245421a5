#include "watch/suspects/search_parts.hpp"

#include <algorithm>
#include <climits>

namespace kit2048 {
namespace {

// From this many calls on, a watcher may leave a function out.
constexpr int calls_always_traced = 200;

// Whether every call down to this depth calls itself four times. Only those that end `until` then
// count: the trace may be cut, or leave the function out later.
bool is_full_tree(const Frame& node, int depth, int until) {
    std::vector<const Frame*> children = node.calls;
    std::erase_if(children, [&](const Frame* call) { return call->function != node.function; });
    const bool is_whole = node.left != 0 && node.left < until;
    return (!is_whole || children.size() == (depth == 0 ? 0 : all_directions.size())) &&
           std::ranges::all_of(children, [&](const Frame* child) {
               return depth > 0 && is_full_tree(*child, depth - 1, until);
           });
}

bool is_full_tree(const Frame& root, int depth, const Recording& recording) {
    int calls = 0;
    const auto last = std::ranges::find_if(recording.frames, [&](const Frame& frame) {
        return frame.run == root.run && frame.function == root.function &&
               ++calls == calls_always_traced;
    });
    return is_full_tree(root, depth, last != recording.frames.end() ? last->entered : INT_MAX);
}

// The one function that the search calls on a board, and that neither changes it nor returns a
// number. It may keep the score through a reference, where no watcher sees it.
const Function* only_reader(const Study& study) {
    std::set<const Function*> readers;
    for (const Frame& frame : study.recording.frames) {
        if (frame.caller != nullptr && study.recursion.functions.contains(frame.caller->function) &&
            !study.recursion.functions.contains(frame.function) && !frame.before.empty() &&
            !study.roles.contains(frame.function)) {
            readers.insert(frame.function);
        }
    }
    for (const Write& write : study.recording.runs.front().writes) {
        if (write.variable->name == "return") {
            readers.erase(write.frame->function);
        }
    }
    return readers.size() == 1 ? *readers.begin() : nullptr;
}

// The first write to each variable that holds only tiles.
std::vector<const Write*> first_tiles_in_hand(const Study& study) {
    const Boards& boards = study.recording.boards;
    std::map<std::pair<Function, std::string>, const Write*> found;
    std::map<const Variable*, bool> holds_tiles;
    for (const Write& write : study.recording.runs.front().writes) {
        if (write.number) {
            const bool is_tile = is_cell(*write.number, 1 << 28);
            holds_tiles.emplace(write.variable, true).first->second &=
                is_tile || *write.number < 0 || write.variable->name == "return";
            const bool sees_board = std::ranges::any_of(
                write.frame->before,
                [&](const auto& entry) { return boards.has_tiles(entry.second); });
            if (is_tile && *write.number > boards[study.recording.runs.front().input].size() &&
                (sees_board || write.variable->name != "return")) {
                found.emplace(std::pair(*write.frame->function, write.variable->name), &write);
            }
        }
    }
    std::vector<const Write*> writes;
    for (const auto& [key, write] : found) {
        if (holds_tiles.at(write->variable)) {
            writes.push_back(write);
        }
    }
    std::ranges::sort(writes);  // What is first to have a tile in hand took it from the board.
    return writes;
}

}  // namespace

std::vector<const Frame*> entries_of(const Study& study, int run) {
    const auto& functions = study.recursion.functions;
    std::vector<const Frame*> entries;
    for (const Frame& frame : study.recording.frames) {
        if (frame.run == run && functions.contains(frame.function) && frame.caller != nullptr &&
            !functions.contains(frame.caller->function)) {
            entries.push_back(&frame);
        }
    }
    return entries;
}

Location searcher(const Study& study, const Sentence& note) {
    const std::vector<const Frame*> entries = entries_of(study, 0);
    const std::vector<const Step*> played = whole_moves(study.roles);
    // A recursion that lists all the sequences has done its part, so look at what plays them.
    const bool lists_them_all = study.recursion.board == nullptr && entries.size() == 1 &&
                                is_full_tree(*entries.front(), study.moves, study.recording);
    if (lists_them_all && !played.empty()) {
        const Frame& move = *played.front()->frame;
        return location_of(*move.caller->function, note, move.called_at);
    }
    if (!entries.empty() && !lists_them_all) {
        return location_of(*entries.front()->function, note);
    }
    // Otherwise the innermost call that all the moves are made within.
    const Frame* common = nullptr;
    for (const auto& [shape, descendant] : study.rich) {
        common = common == nullptr && descendant.moves > 0 ? descendant.first_held->frame : common;
        while (descendant.moves > 0 && common->caller != nullptr &&
               !is_within(descendant.first_held->frame, common)) {
            common = common->caller;
        }
    }
    if (common == nullptr) {  // Only the ends of sequences were seen.
        const Write* const end = first_change(study.recording, 0);
        common = end != nullptr ? end->frame : &study.recording.frames.front();
    }
    const auto mover = std::ranges::find_if(
        common->calls, [&](const Frame* call) { return makes_moves(call->function, study.roles); });
    return location_of(*common->function, note,
                       mover != common->calls.end() ? (*mover)->called_at : 0);
}

Location chooser(const Study& study, const Descendant& last) {
    const Sentence note = say("decides which moves are tried");
    const std::vector<const Frame*> entries = entries_of(study, 1);
    const bool has_too_few = entries.size() > 1 && entries.size() < all_directions.size();
    return has_too_few && (last.moves == 0 ||
                           is_full_tree(*entries.front(), study.moves, study.recording) ||
                           is_full_tree(*entries.front(), study.moves - 1, study.recording))
               ? location_of(*entries.front()->caller->function, note, entries.front()->called_at)
               : searcher(study, note);
}

bool scores_as_it_merges(const Study& study, const Location& scorer) {
    return std::ranges::any_of(study.recording.frames, [&](const Frame& frame) {
        const bool is_in_a_move =
            makes_moves(frame.function, study.roles) ||
            (frame.caller != nullptr && makes_moves(frame.caller->function, study.roles));
        return frame.function->name == scorer.function && is_in_a_move;
    });
}

bool is_never_shown(const Study& study, const Location& scorer, int answer) {
    int calls = 0;
    for (const Frame& frame : study.recording.frames) {
        const auto has_answer = [&](const auto& entry) {
            return largest_tile(study.recording.boards[entry.second]) == answer;
        };
        if (frame.function->name == scorer.function && frame.run == 1 &&
            (++calls == calls_always_traced || frame.before.empty() ||
             std::ranges::any_of(frame.before, has_answer))) {
            return false;
        }
    }
    return study.recording.runs[1].is_complete;
}

std::vector<Location> scorers(const Study& study, int answer) {
    const Boards& boards = study.recording.boards;
    std::vector<const Write*> writes = first_tiles_in_hand(study);
    // What scores the input as it is read has done its part, if it finds the largest tile.
    const Run& failing = study.recording.runs[1];
    if (const auto entries = entries_of(study, 0);
        !entries.empty() && answer != largest_tile(boards[failing.input])) {
        std::erase_if(writes, [&](const Write* write) {
            return write->moment <= entries.front()->entered &&
                   std::ranges::any_of(failing.writes, [&](const Write& same) {
                       return same.variable == write->variable && same.moment <= write->moment &&
                              same.number == largest_tile(boards[failing.input]);
                   });
        });
    }
    std::vector<Location> locations;
    for (const Write* write : writes) {
        // A helper such as max only passes on the tile that its caller found.
        const auto is_that_tile = [&](const auto& argument) {
            return argument.second == std::to_string(*write->number);
        };
        const Frame& frame = *write->frame;
        const auto returns_answer = [&](const Write& other) {
            return other.frame->function == frame.function && other.variable == write->variable &&
                   other.variable->name == "return" && other.number == answer;
        };
        if (frame.caller != nullptr && !study.recursion.functions.contains(frame.function) &&
            std::ranges::any_of(study.recording.runs[1].writes, returns_answer)) {
            locations.push_back(location_of(*frame.caller->function,
                                            say("is given the answer here, and does not keep it"),
                                            frame.called_at));
        } else if (frame.caller != nullptr && frame.calls.empty() &&
                   std::ranges::any_of(frame.arguments, is_that_tile)) {
            locations.push_back(location_of(*frame.caller->function,
                                            say("offers a tile as the score"), frame.called_at));
        } else {
            locations.push_back(location_of(
                *frame.function,
                write->variable->name == "return"
                    ? say("returns a tile as the score")
                    : say("sets {variable} to a tile", {{"variable", name_of(*write->variable)}})));
        }
    }
    if (const Function* const reader = locations.empty() ? only_reader(study) : nullptr) {
        locations.push_back(location_of(*reader, say("is handed the boards, and changes none")));
    }
    locations.resize(std::min<std::size_t>(locations.size(), 2));
    return locations;
}

}  // namespace kit2048
