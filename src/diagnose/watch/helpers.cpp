#include "diagnose/watch/helpers.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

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

}  // namespace

std::vector<Write> without_setters(std::span<const Write> writes, const Frame& frame) {
    std::map<const Frame*, int> counts;
    std::set<const Function*> does_more{frame.function};
    for (const Write& write : writes) {
        const Frame& call = *write.frame;
        if (!write.list.empty()) {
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

}  // namespace kit2048
