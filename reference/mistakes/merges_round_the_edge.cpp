#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {
namespace {

// Index -1 is the last cell, as in Python.
Line merge_from_index_minus_one(const Rules& rules, const Line& line) {
    Line cells = tiles_of(line);
    cells.resize(line.size());
    for (std::size_t i = 0; i < cells.size(); ++i) {
        int& ahead = i == 0 ? cells.back() : cells[i - 1];
        if (rules.merges(ahead, cells[i])) {
            ahead += cells[i];
            cells[i] = 0;
        }
    }
    return tiles_of(cells);
}

}  // namespace

Mistake merges_round_the_edge(const Game& game) {
    return described(
        "merges_round_the_edge", Cause::move,
        phrase("the tile at the wall was compared with a cell off the board"),
        phrase("Nothing is ahead of the tile at the wall, but index -1 can reach the far end of "
               "the line: 2 4 2 must stay as it is. Check an index before you use it."),
        "which-tiles-meet",
        {wrong_move(game, "index -1", line_move(game, merge_from_index_minus_one))});
}

}  // namespace kit2048::mistakes
