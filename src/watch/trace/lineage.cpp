#include "watch/trace/lineage.hpp"

#include <algorithm>

namespace kit2048 {
namespace {

Lineage reached(const Run& run, Boards& boards, const std::vector<Operation>& operations,
                const Strays& strays) {
    std::map<Shape, const Write*> held;
    for (const Write& write : run.writes) {
        held.emplace(boards.shape(write.board), &write);
    }
    Lineage lineage;
    std::deque<std::pair<Shape, const Descendant*>> next{{boards.shape(run.input), nullptr}};
    for (; !next.empty(); next.pop_front()) {
        const auto [shape, parent] = next.front();
        if (!held.contains(shape) || lineage.contains(shape)) {
            continue;
        }
        const Descendant& found =
            lineage[shape] = {held.at(shape), parent != nullptr ? parent->moves + 1 : 0, parent};
        for (const Operation operation : operations) {
            for (const Direction direction : all_directions) {
                next.emplace_back(
                    boards.shape(boards.result(operation, found.first_held->board, direction)),
                    &found);
            }
        }
        for (auto [stray, end] = strays.equal_range(shape); stray != end; ++stray) {
            next.emplace_back(stray->second, &found);
        }
    }
    return lineage;
}

}  // namespace

Lineage lineage_of(const Run& run, Boards& boards, const Strays& strays) {
    return reached(run, boards, {Operation::move}, strays);
}

bool holds_impossible_board(const Run& run, Boards& boards) {
    const Lineage possible = reached(run, boards,
                                     {Operation::move, Operation::slide,
                                      Operation::merge_neighbours, Operation::merge_across_gaps},
                                     {});
    return std::ranges::any_of(run.writes, [&](const Write& write) {
        return !possible.contains(boards.shape(write.board));
    });
}

}  // namespace kit2048
