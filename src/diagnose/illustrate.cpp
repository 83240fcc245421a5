#include "diagnose/illustrate.hpp"

#include "reference/solver/solver.hpp"

namespace kit2048 {

void illustrate(Counterexample& example, const Observation& seen, const std::string& action) {
    const Board& board = seen.item.board;
    const std::string given =
        board.size() == 1 ? "given 1x1" : "given";  // Or it looks like a line.
    example.pictures.push_back(picture_of(action.empty() ? given : given + ", " + action, board));
    if (seen.item.moves) {
        const std::vector<Direction> moves = shortest_win(board, *seen.item.moves);
        if (!moves.empty()) {
            example.winning_moves = pictures_of_moves(board, moves);
        }
    } else if (seen.actual && seen.actual->size() == seen.expected.size()) {
        const Picture right = picture_of("right", board_of(seen.expected, board.size()));
        example.pictures.push_back(right);
        example.pictures.push_back(
            marked_against(picture_of("yours", board_of(*seen.actual, board.size())), right));
    }
}

}  // namespace kit2048
