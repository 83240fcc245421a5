#include "reference/problems/sample.hpp"

#include <algorithm>
#include <bit>

namespace kit2048 {

Case fitted_case(const Problem& problem, const Board& model, Direction first) {
    const Line tiles = problem.rules.tiles_up_to(problem.largest_tile);
    const int rows = problem.rows.nearest_to(model.rows());
    Case item{Board(rows, problem.columns ? problem.columns->nearest_to(model.columns()) : rows),
              problem.search ? Direction::left : first, problem.search};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < item.board.columns(); ++column) {
            const unsigned tile = model.at(row % model.rows(), column % model.columns());
            const std::size_t place = std::countr_zero(tile) - 1;
            item.board.at(row, column) = tile == 0 ? 0 : tiles[std::min(place, tiles.size() - 1)];
        }
    }
    for (Direction next = first; std::ssize(item.later) + 1 < problem.moves.min;) {
        item.later.push_back(next = turned_clockwise(next));
    }
    return item;
}

Input sample_of(const Problem& problem) {
    std::vector<Line> rows{{2, 2, 4, 0}, {0, 4, 0, 4}, {8, 8, 8, 0}, {2, 0, 0, 16}};
    if (problem.rules.merge == Merge::fibonacci) {
        rows[2] = {4, 8, 16, 0};
    }
    rows.resize(problem.game().has_rectangles ? 3 : 4);
    Case first = fitted_case(problem, Board(rows), Direction::left);
    if (first.later.empty() && problem.moves.max > 1) {
        first.later = {Direction::down};
    }
    Board& board = first.board;
    if (problem.rules.rock && board.cells().size() > 1) {
        board.at(std::min(1, board.rows() - 1), std::min(2, board.columns() - 1)) =
            *problem.rules.rock;
    }
    return problem.most_cases() == 1
               ? Input{first}
               : Input{first, fitted_case(problem, {{2, 0}, {2, 4}}, Direction::down)};
}

}  // namespace kit2048
