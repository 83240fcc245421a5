#include "watch/trace/lineage.hpp"

#include <algorithm>

namespace kit2048 {

Lineage lineage_of(const Run& run, Boards& boards) {
    std::map<Shape, const Write*> held;
    for (const Write& write : run.writes) {
        if (write.grid) {
            held.emplace(boards.shape(*write.grid), &write);
        }
    }
    Lineage lineage;
    std::deque<Descendant> next{{run.input, nullptr}};
    for (; !next.empty(); next.pop_front()) {
        Descendant descendant = next.front();
        const Shape shape = boards.shape(descendant.board);
        if (!held.contains(shape) || lineage.contains(shape)) {
            continue;
        }
        descendant.first_held = held.at(shape);
        lineage.emplace(shape, descendant);
        for (const Direction direction : all_directions) {
            next.push_back({boards.result(Operation::move, descendant.board, direction), nullptr,
                            descendant.moves + 1, shape, direction});
        }
    }
    return lineage;
}

int most_moves_in(const Lineage& lineage) {
    int most = 0;
    for (const auto& [shape, descendant] : lineage) {
        most = std::max(most, descendant.moves);
    }
    return most;
}

std::vector<Direction> moves_to(const Descendant& descendant, const Lineage& lineage) {
    std::vector<Direction> moves;
    for (const Descendant* at = &descendant; at->parent; at = &lineage.at(*at->parent)) {
        moves.insert(moves.begin(), at->last_move);
    }
    return moves;
}

}  // namespace kit2048
