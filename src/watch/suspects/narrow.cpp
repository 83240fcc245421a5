#include "watch/suspects/narrow.hpp"

#include <algorithm>

#include "reference/lines.hpp"
#include "reference/symmetry.hpp"
#include "watch/suspects/helpers.hpp"

namespace kit2048 {
namespace {

using Writes = std::span<const Write>;

const Write* first_holding(Boards& boards, Writes writes, BoardId board) {
    const auto write = std::ranges::find_if(writes, [&](const Write& each) {
        return each.grid && !each.is_given && boards.shape(*each.grid) == boards.shape(board);
    });
    return write == writes.end() ? nullptr : &*write;
}

// The board from which a helper made this write in a way that the game allows. Then the helper is
// innocent, and only passed on what was wrong already.
std::optional<BoardId> innocent_source(Boards& boards, const Write& write, const Frame& frame) {
    for (const Frame* helper = write.frame; helper != nullptr && helper != &frame;
         helper = helper->caller) {
        for (const auto& [place, source] : helper->before) {
            const bool explains =
                std::ranges::any_of(all_operations, [&, from = source](Operation operation) {
                    return boards.allows(operation, from, *write.grid);
                });
            if (explains && boards.shape(source) != boards.shape(*write.grid)) {
                return source;
            }
        }
    }
    return std::nullopt;
}

// The last write that changed this cell to what it holds in the end.
const Write* writer_of(const Boards& boards, Writes writes, const Write& whole, int cell) {
    const Write* writer = nullptr;
    std::optional<int> held;
    for (const Write& write : writes.first(&whole - writes.data() + 1)) {
        if (write.variable == whole.variable && write.grid) {
            const int value = boards[*write.grid].cells()[cell];
            writer = held && value != held ? &write : writer;
            held = value;
        }
    }
    return writer;
}

// A cell that was only cleared, or copied from the old board, was not written wrongly but left out.
const Write* wrong_cells_writer(const Boards& boards, Writes writes, const Write& whole,
                                const WrongMove& move) {
    int orientation = 0;
    while (orientation < orientation_count - 1 &&
           oriented(move.after, orientation) != boards[*whole.grid]) {
        ++orientation;
    }
    const Line made = boards[*whole.grid].cells();
    const Line correct = oriented(move.correct, orientation).cells();
    const Line given = oriented(move.before, orientation).cells();
    const Write* first = nullptr;
    for (int cell = 0; cell < std::ssize(made); ++cell) {
        if (made[cell] != correct[cell] && made[cell] != given[cell] && made[cell] != 0) {
            const Write* const writer = writer_of(boards, writes, whole, cell);
            first = writer != nullptr && (first == nullptr || writer < first) ? writer : first;
        }
    }
    return first;
}

struct WrongLine {
    Line made;
    Line correct;
    bool was_given;  // The board had these tiles in a line before the move.
};

// Read from either end, since a list may be.
std::vector<WrongLine> wrong_lines_of(const WrongMove& move) {
    std::set<Line> given;
    std::vector<WrongLine> lines;
    for (const Direction wall : all_directions) {
        for (int index = 0; index < move.before.size(); ++index) {
            given.insert(tiles_of(line_from_wall(move.before, wall, index)));
        }
    }
    for (const Direction wall : {move.wall, turned_clockwise(turned_clockwise(move.wall))}) {
        for (int index = 0; index < move.after.size(); ++index) {
            const Line made = line_from_wall(move.after, wall, index);
            const Line correct = line_from_wall(move.correct, wall, index);
            if (made != correct && !tiles_of(made).empty()) {
                lines.push_back({made, correct, given.contains(tiles_of(made))});
            }
        }
    }
    return lines;
}

bool is_same_list(const Write& first, const Write& second) {
    return first.variable == second.variable && first.frame == second.frame && !first.list.empty();
}

// The write since which the list has had its first wrong tile.
const Write* first_wrong_write(Writes writes, const Write& whole, const Line& correct) {
    const Line tiles = tiles_of(whole.list);
    const auto correct_so_far = std::ranges::mismatch(tiles, correct).in1 - tiles.begin();
    const Write* writer = nullptr;
    for (const Write& write : writes.first(&whole - writes.data())) {
        if (is_same_list(write, whole)) {
            const Line held = tiles_of(write.list);
            const bool has_it =
                std::ranges::mismatch(held, tiles).in1 - held.begin() > correct_so_far;
            writer = !has_it ? nullptr : writer != nullptr ? writer : &write;
        }
    }
    return writer != nullptr ? writer : &whole;
}

// Whether the list only passes through these tiles, while it is being filled or emptied.
bool is_in_passing(Writes writes, const Write& write) {
    const Line tiles = tiles_of(write.list);
    const auto is_same = [&](const Write& other) {
        return is_same_list(write, other) && !other.grid;
    };
    const auto has_more = [&](const Write& other) {
        const Line more = tiles_of(other.list);
        return more.size() > tiles.size() &&
               (std::equal(tiles.begin(), tiles.end(), more.begin()) ||
                std::equal(tiles.rbegin(), tiles.rend(), more.rbegin()));
    };
    const Writes earlier = writes.first(&write - writes.data());
    const Writes later = writes.subspan(earlier.size() + 1);
    const auto previous = std::find_if(earlier.rbegin(), earlier.rend(), is_same);
    const auto next = std::ranges::find_if(later, is_same);
    return (previous != earlier.rend() && has_more(*previous)) ||
           (next != later.end() && has_more(*next));
}

// Many programs merge each line in a list, and only copy that to the board.
const Write* wrong_lists_writer(Writes writes, const WrongMove& move) {
    const std::vector<WrongLine> lines = wrong_lines_of(move);
    const Write* returned = nullptr;
    std::set<const Frame*> list_handlers;
    for (const Write& write : writes) {
        // A pointer into the board looks like a list too, but its function has had no list in hand.
        const bool is_result = write.variable->name == "return";
        if (!is_result && !write.list.empty()) {
            list_handlers.insert(write.frame);
        }
        if (write.list.empty() || write.is_given || !list_handlers.contains(write.frame)) {
            continue;
        }
        const Line tiles = tiles_of(write.list);
        for (const WrongLine& line : lines) {
            const Line correct = tiles_of(line.correct);
            returned = is_result && write.list == line.made ? &write : returned;
            const auto mends_it = [&](const Write& later) {
                return is_same_list(later, write) && tiles_of(later.list) == correct;
            };
            if (tiles == tiles_of(line.made) && !line.was_given && !is_in_passing(writes, write) &&
                std::ranges::none_of(writes.subspan(&write - writes.data()), mends_it)) {
                return first_wrong_write(writes, write, correct);
            }
        }
    }
    return returned;
}

// The helpers that wrote to a grid.
std::set<const Function*> helpers_in(Writes writes, const Frame& frame) {
    std::set<const Function*> helpers;
    for (const Write& write : writes) {
        if (write.grid && write.frame != &frame && !write.is_given) {
            helpers.insert(write.frame->function);
        }
    }
    return helpers;
}

// Follows the wrong board back through the helpers that only passed it on.
const Write* first_wrong_board(Boards& boards, Writes writes, const Frame& frame, BoardId given,
                               BoardId made) {
    const Write* whole =
        boards.shape(made) == boards.shape(given) ? nullptr : first_holding(boards, writes, made);
    while (whole != nullptr) {
        const auto source = innocent_source(boards, *whole, frame);
        if (!source) {
            break;
        }
        const bool is_start = boards.shape(*source) == boards.shape(given);
        whole = is_start ? nullptr
                         : first_holding(boards, writes.first(whole - writes.data()), *source);
    }
    return whole;
}

std::vector<Line> unmerged_lines(const WrongMove& move) {
    std::vector<Line> unmerged;
    for (const WrongLine& line : wrong_lines_of(move)) {
        if (line.was_given && tiles_of(line.made).size() > tiles_of(line.correct).size()) {
            unmerged.push_back(tiles_of(line.made));
        }
    }
    return unmerged;
}

}  // namespace

Scene scene_of(const Sentence& caption, const WrongMove& move) {
    const Picture correct = picture_of(say("correct"), move.correct);
    return {caption,
            {picture_of(say("before"), move.before),
             marked_against(picture_of(say("after"), move.after), correct), correct}};
}

std::vector<Location> narrow(Recording& recording, Writes as_traced, const Frame& frame,
                             const WrongMove& move) {
    Boards& boards = recording.boards;
    const std::vector<Write> own = without_setters(boards, as_traced, frame);
    const Writes writes = own;
    if (const Frame* const walker = backwards_walker(boards, writes, frame, move.wall)) {
        return {location_of(*walker->caller->function,
                            say("moves the tiles that are far from the wall first"),
                            walker->called_at)};
    }
    const BoardId given = boards.id_of(move.before);
    const BoardId made = boards.id_of(move.after);
    const Write* const whole = first_wrong_board(boards, writes, frame, given, made);
    const bool is_as_it_ends = whole != nullptr && boards.shape(*whole->grid) == boards.shape(made);
    const Write* writer =
        whole == nullptr || is_as_it_ends
            ? wrong_lists_writer(whole != nullptr ? writes.first(whole - writes.data()) : writes,
                                 move)
            : nullptr;
    if (writer == nullptr && is_as_it_ends) {
        writer = wrong_cells_writer(boards, writes, *whole, move);
    }

    std::vector<Location> locations;
    const std::set<const Function*> helpers = helpers_in(writes, frame);
    const Frame* const loser = tile_loser(boards, frame, given);
    const Frame* const idler = idle_merger(recording, writes, frame, unmerged_lines(move));
    if (loser != nullptr && (writer == nullptr || !is_within(writer->frame, loser)) &&
        (whole == nullptr || !is_within(whole->frame, loser))) {
        locations.push_back(
            location_of(*loser->function, say("the board first goes wrong in here")));
    } else if (idler != nullptr && (writer == nullptr || !is_within(writer->frame, idler))) {
        locations.push_back(location_of(
            *idler->function, say("is given tiles that should merge, and does not merge them")));
    } else if (writer != nullptr) {
        const bool is_result = writer->variable->name.starts_with("return");
        locations.push_back(location_of(*writer->frame->function,
                                        is_result ? say("returned the wrong tiles")
                                                  : say("wrote the wrong tile, into {variable}",
                                                        {{"variable", name_of(*writer->variable)}}),
                                        writer->line));
    } else if (whole != nullptr && whole->frame != &frame) {
        locations.push_back(
            location_of(*whole->frame->function, say("the board first goes wrong in here")));
    } else if (whole == nullptr && helpers.size() == 1 &&
               boards.shape(made) != boards.shape(given)) {
        locations.push_back(
            location_of(**helpers.begin(), say("the only function that changed the board")));
    }
    if (locations.empty() || locations.front().function != frame.function->name) {
        locations.push_back(location_of(*frame.function, say("the wrong move is made in here")));
    }
    return locations;
}

}  // namespace kit2048
