#include <algorithm>

#include "reference/mistakes/explore.hpp"
#include "reference/symmetry.hpp"

namespace kit2048::mistakes {
namespace {

// The two sizes are read in the wrong order, so the same cells make another rectangle.
Board move_reshaped(const Game& game, const Board& board, Direction direction) {
    const Board misread = board_of(board.cells(), board.columns(), board.rows());
    return board_of(moved(game, misread, direction).cells(), board.rows(), board.columns());
}

// `from` where both have the cell, and `onto` elsewhere.
Board laid_over(const Board& from, Board onto) {
    for (int row = 0; row < std::min(from.rows(), onto.rows()); ++row) {
        for (int column = 0; column < std::min(from.columns(), onto.columns()); ++column) {
            onto.at(row, column) = from.at(row, column);
        }
    }
    return onto;
}

// The loops run to the wrong sizes, in an array that has room to spare.
Move move_within(const Game& game, int (Board::*rows)() const, int (Board::*columns)() const) {
    return [=](const Board& board, Direction direction) {
        const Board part = laid_over(board, Board((board.*rows)(), (board.*columns)()));
        return laid_over(moved(game, part, direction), board);
    };
}

}  // namespace

Mistake swaps_rows_and_columns(const Game& game) {
    std::vector variants{
        wrong_move(game, "read in the wrong order", std::bind_front(move_reshaped, game))};
    const std::vector<std::pair<std::string, Move>> wrong_loops{
        {"swapped", move_within(game, &Board::columns, &Board::rows)},
        {"rows for both", move_within(game, &Board::rows, &Board::rows)},
        {"columns for both", move_within(game, &Board::columns, &Board::columns)}};
    for (const auto& [name, move] : wrong_loops) {
        append(variants, in_all_or_one_direction(game, name, move));
        for (const auto& [axis, is_across] :
             {std::pair(", only across", true), std::pair(", only up and down", false)}) {
            variants.push_back(wrong_move(
                game, name + axis,
                [game, wrong = move, across = is_across](const Board& board, Direction direction) {
                    return is_horizontal(direction) == across ? wrong(board, direction)
                                                              : moved(game, board, direction);
                }));
        }
    }
    return described("swaps_rows_and_columns", Cause::move,
                     phrase("the numbers of rows and of columns are mixed up"),
                     phrase("A row is as long as there are columns, and a column is as long as "
                            "there are rows. A quarter turn swaps the two."),
                     "turning-a-rectangle", variants);
}

}  // namespace kit2048::mistakes
