// Keeps all boards of a level, and a stack of its own in place of recursion.
#include <algorithm>

#include "reference/exercises.hpp"

namespace kit2048 {

int best_of_every_sequence(const Board& board, int moves) {
    std::vector<Board> ends{board};
    for (; moves > 0; --moves) {
        std::vector<Board> longer(4 * ends.size());
        for (std::size_t i = 0; i < longer.size(); ++i) {
            longer[i] = tile_walk(ends[i / 4], all_directions[i % 4]);
        }
        ends = longer;
    }
    return largest_tile(std::ranges::max(ends, {}, largest_tile));
}

int best_depth_first(const Board& board, int moves) {
    int best = 0;
    for (std::vector to_visit{std::pair(board, 0)}; !to_visit.empty();) {
        const auto [now, depth] = to_visit.back();
        to_visit.pop_back();
        best = std::max(best, largest_tile(now));
        for (int way = 0; way < 4 && depth < moves; ++way) {
            to_visit.emplace_back(tile_walk(now, all_directions[way]), depth + 1);
        }
    }
    return best;
}

}  // namespace kit2048
