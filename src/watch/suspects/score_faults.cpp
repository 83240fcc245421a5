#include "watch/suspects/score_faults.hpp"

#include <algorithm>

#include "reference/vocabulary.hpp"

namespace kit2048 {
namespace {

struct Scan {
    const Frame* call;
    Board board;
    int number;

    bool is_largest() const { return number == largest_tile(board); }
};

// What each function returned, beside each board that it had in view.
std::map<std::pair<Function, Variable>, std::vector<Scan>> scans_in(const Study& study) {
    const Boards& boards = study.recording.boards;
    std::map<std::pair<Function, Variable>, std::vector<Scan>> scans;
    for (const Write& write : study.recording.runs.front().writes) {
        const Frame& call = *write.frame;
        if (!write.number || write.variable->name != "return" || !call.calls.empty() ||
            study.roles.contains(call.function) ||
            study.recursion.functions.contains(call.function)) {
            continue;
        }
        for (const auto& [place, board] : call.before) {
            if (boards.has_tiles(board)) {
                scans[{*call.function, *place.first}].push_back(
                    {&call, boards[board], *write.number});
            }
        }
    }
    return scans;
}

// A function that is told a row or a cell is not meant to read the whole board.
bool reads_whole_boards(const std::vector<Scan>& scans) {
    const auto is_one_of_its_cells = [&](const Scan& scan) {
        return scan.call->arguments == scans.front().call->arguments &&
               std::ranges::count(scan.board.cells(), scan.number) > 0;
    };
    return std::ranges::all_of(scans, is_one_of_its_cells) &&
           10 * std::ranges::count_if(scans, &Scan::is_largest) > std::ssize(scans);
}

}  // namespace

std::optional<Lead> short_score(const Study& study) {
    std::optional<Scan> shortest;
    for (const auto& [key, scans] : scans_in(study)) {
        const auto missed = std::ranges::find_if_not(scans, &Scan::is_largest);
        if (!reads_whole_boards(scans)) {
            continue;
        }
        if (missed == scans.end()) {
            return std::nullopt;  // This is the board that it scores, and it does so correctly.
        }
        shortest = *missed;
    }
    if (!shortest) {
        return std::nullopt;
    }
    const Line cells = shortest->board.cells();
    Picture picture = picture_of(say("it held"), shortest->board);
    picture.marked = {static_cast<int>(std::ranges::max_element(cells) - cells.begin())};
    return Lead{
        Cause::scoring,
        say("misses the largest tile of a board"),
        {location_of(*shortest->call->function, say("returns a tile as the score"))},
        Scene{say("{call} returned {number} for this board, whose largest tile is {largest}:",
                  {{"call", call_text(*shortest->call)},
                   {"number", shortest->number},
                   {"largest", largest_tile(shortest->board)}}),
              {picture}},
        {joined({say("Look at where its loops begin and end."), see("what-to-score")})}};
}

std::vector<Location> overwriters(const Study& study, int answer) {
    std::map<const Variable*, std::vector<const Write*>> histories;
    for (const Write& write : study.recording.runs[1].writes) {
        if (write.number > 0 && write.variable->name != "return") {
            histories[write.variable].push_back(&write);
        }
    }
    // Beside another, one may be meant for the score of a single board.
    std::erase_if(histories, [&](const auto& each) {
        return std::ranges::count(each.second, answer, &Write::number) == 0 &&
               std::ranges::count(each.second, answer / 2, &Write::number) == 0;
    });
    if (histories.size() != 1) {
        return {};
    }
    const std::vector<const Write*>& history = histories.begin()->second;
    const auto last_best =
        std::ranges::adjacent_find(std::ranges::find(history, answer, &Write::number),
                                   history.end(), std::greater(), &Write::number);
    if (last_best == history.end()) {
        return {};
    }
    // A helper that is called often is muted, and from then on its writes look like its caller's.
    const Function* const seen_in = (*std::next(last_best))->frame->function;
    const auto helpers = std::ranges::find_if(history, [&](const Write* write) {
        const Frame& call = *write->frame;
        return call.function != seen_in && call.caller != nullptr &&
               call.caller->function == seen_in;
    });
    return {location_of(helpers != history.end() ? *(*helpers)->frame->function : *seen_in,
                        say("overwrites {variable}, which held the answer",
                            {{"variable", name_of(*history.front()->variable)}}))};
}

}  // namespace kit2048
