#include <algorithm>

#include "reference/mistakes/explore.hpp"

namespace kit2048::mistakes {
namespace {

// How far a cell is from each wall, in the order of the directions.
using Distances = std::array<int, 4>;

Scoring blind_to(const std::function<bool(const Distances&)>& is_hidden) {
    return [=](const Board& board) {
        int largest = 0;
        for (int row = 0; row < board.rows(); ++row) {
            for (int column = 0; column < board.columns(); ++column) {
                if (!is_hidden(
                        {column, row, board.columns() - 1 - column, board.rows() - 1 - row})) {
                    largest = std::max(largest, board.at(row, column));
                }
            }
        }
        return largest;
    };
}

}  // namespace

Mistake scores_some_cells(const Game& game) {
    std::vector<Variant> variants;
    for (const Direction wall :
         {Direction::down, Direction::right, Direction::up, Direction::left}) {
        const auto is_at_wall = [=](const Distances& cell) {
            return cell.at(static_cast<int>(wall)) == 0;
        };
        append(variants,
               wrong_scoring(game, "not the last line " + name_of(wall), blind_to(is_at_wall)));
    }
    constexpr std::array places{"no interior cell", "no edge", "no corner"};
    for (int walls = 0; walls < std::ssize(places); ++walls) {
        const auto is_there = [=](const Distances& cell) {
            return std::min<long>(std::ranges::count(cell, 0), 2) == walls;
        };
        append(variants, wrong_scoring(game, places.at(walls), blind_to(is_there)));
    }
    return described("scores_some_cells", Cause::scoring,
                     phrase("some cells of the board are never scored"),
                     phrase("The largest tile can stand in any cell, and may never move from it. "
                            "Look at every row and every column, from 0 to N - 1."),
                     "what-to-score", variants);
}

}  // namespace kit2048::mistakes
