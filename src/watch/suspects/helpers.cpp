#include "watch/suspects/helpers.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/text.hpp"
#include "reference/lines.hpp"

namespace kit2048 {
namespace {

// Whether the call changed this cell of a board.
bool changes_cell(const Boards& boards, const Frame& call, int row, int column) {
    return std::ranges::any_of(call.before, [&](const auto& entry) {
        const auto after = call.after.find(entry.first);
        const Board& board = boards[entry.second];
        return after != call.after.end() && boards.has_tiles(entry.second) &&
               board.contains(row, column) &&
               board.at(row, column) != boards[after->second].at(row, column);
    });
}

// Whether the helper is given one tile at a time, those that are far from the wall first. Its row
// is the argument `first`, counted from `margin`, and its column is the next.
bool walks_backwards(const Boards& boards, const Frame& helper, Direction wall, std::size_t first,
                     int margin) {
    const auto argument = [&](const Frame& call, std::size_t index) {
        return index < call.arguments.size()
                   ? to_int(call.arguments[index].second).value_or(-1) - margin
                   : -1;
    };
    const bool is_sideways = wall == Direction::left || wall == Direction::right;
    const int away = wall == Direction::left || wall == Direction::up ? 1 : -1;
    std::map<int, int> last_in_line;
    std::array<int, 2> outwards_inwards{};
    for (const Frame* call : helper.caller->calls) {
        if (call->function == helper.function && call->called_at == helper.called_at) {
            const int line = argument(*call, first + (is_sideways ? 0 : 1));
            const int distance = away * argument(*call, first + (is_sideways ? 1 : 0));
            if (const auto [last, is_new] = last_in_line.emplace(line, distance); !is_new) {
                ++outwards_inwards.at(distance < std::exchange(last->second, distance) ? 1 : 0);
            }
        }
    }
    return outwards_inwards[1] > 2 * outwards_inwards[0] &&
           changes_cell(boards, helper, argument(helper, first), argument(helper, first + 1));
}

bool changes_rows_and_columns(const Board& before, const Board& after) {
    return std::ranges::all_of(std::array{Direction::left, Direction::up}, [&](Direction wall) {
        int changed = 0;
        for (int index = 0; index < before.size(); ++index) {
            changed +=
                line_from_wall(before, wall, index) != line_from_wall(after, wall, index) ? 1 : 0;
        }
        return changed > 1;
    });
}

// A pointer to a board that lies in one piece is seen as a list of its first cells too.
bool is_pointer_into_board(const Write& write, const Boards& boards) {
    return std::ranges::any_of(write.frame->before, [&](const auto& entry) {
        return entry.first.first == write.variable && boards.has_tiles(entry.second);
    });
}

// The functions that were seen to merge tiles in a list that they were given.
std::set<const Function*> mergers_of_lists(const Recording& recording) {
    std::set<const Function*> mergers;
    std::map<const Frame*, Line> given;
    for (const Write& write : recording.runs.front().writes) {
        const Line tiles = tiles_of(write.list);
        if (write.is_given && !tiles.empty()) {
            given.emplace(write.frame, tiles);
        } else if (const auto list = given.find(write.frame);
                   list != given.end() && tiles.size() < list->second.size() &&
                   std::reduce(tiles.begin(), tiles.end()) ==
                       std::reduce(list->second.begin(), list->second.end())) {
            mergers.insert(write.frame->function);
        }
    }
    return mergers;
}

}  // namespace

std::vector<Write> without_setters(const Boards& boards, std::span<const Write> writes,
                                   const Frame& frame) {
    std::map<const Frame*, int> counts;
    std::set<const Function*> does_more{frame.function};
    for (const Write& write : writes) {
        const Frame& call = *write.frame;
        if (!write.list.empty() && !is_pointer_into_board(write, boards)) {
            does_more.insert(call.function);
        }
        if (!write.is_given && write.grid &&
            (++counts[&call] > 1 || !call.calls.empty() || call.arguments.size() < 2 ||
             call.caller == nullptr)) {
            does_more.insert(call.function);
        }
    }
    std::vector<Write> own(writes.begin(), writes.end());
    for (Write& write : own) {
        if (counts.contains(write.frame) && !does_more.contains(write.frame->function)) {
            write.line = write.frame->called_at;
            write.frame = write.frame->caller;
        }
    }
    return own;
}

const Frame* backwards_walker(const Boards& boards, std::span<const Write> writes,
                              const Frame& frame, Direction wall) {
    const auto found = std::ranges::find_if(writes, [&](const Write& write) {
        return write.grid && !write.is_given && write.frame != &frame &&
               write.frame->caller != nullptr &&
               std::ranges::any_of(std::array{0, 1, 2, 3}, [&](int guess) {
                   return walks_backwards(boards, *write.frame, wall, guess / 2, guess % 2);
               });
    });
    return found != writes.end() ? found->frame : nullptr;
}

const Frame* idle_merger(const Recording& recording, std::span<const Write> writes,
                         const Frame& frame, const std::vector<Line>& unmerged) {
    const std::set<const Function*> mergers = mergers_of_lists(recording);
    const auto found = std::ranges::find_if(writes, [&](const Write& write) {
        return write.is_given && write.frame != &frame && mergers.contains(write.frame->function) &&
               std::ranges::count(unmerged, tiles_of(write.list)) > 0;
    });
    return found != writes.end() ? found->frame : nullptr;
}

const Frame* tile_loser(const Boards& boards, const Frame& frame, BoardId given) {
    const auto sum = [&](BoardId board) { return sum_of_tiles(boards[board]); };
    for (const Frame* call : frame.calls) {
        for (const auto& [place, before] : call->before) {
            const auto after = call->after.find(place);
            if (after != call->after.end() && boards.shape(before) == boards.shape(given) &&
                boards.has_tiles(after->second) && sum(after->second) != sum(given) &&
                changes_rows_and_columns(boards[before], boards[after->second])) {
                return call;
            }
        }
    }
    return nullptr;
}

}  // namespace kit2048
