#include "reference/laws.hpp"

#include <algorithm>

#include "base/sentence.hpp"
#include "reference/lines.hpp"
#include "reference/methods.hpp"
#include "reference/symmetry.hpp"

namespace kit2048 {

bool mirror_symmetric(const Move& move, const Board& board, Direction direction) {
    return move(mirrored(board), mirrored(direction)) == mirrored(move(board, direction));
}

bool wall_pair_merges_first(const Move& move, const Board& board, Direction direction) {
    const Board moved = move(board, direction);
    for (int index = 0; index < board.size(); ++index) {
        const Line before = tiles_of(line_from_wall(board, direction, index));
        const Line after = tiles_of(line_from_wall(moved, direction, index));
        const auto pair = std::ranges::adjacent_find(before);
        const auto first_changed = std::ranges::mismatch(before, after).in1;
        if (first_changed > pair) {
            return false;
        }
    }
    return true;
}

bool agrees_with_every_method(const Move& move, const Board& board, Direction direction) {
    const Board moved = move(board, direction);
    return std::ranges::all_of(
        methods(), [&](const Method& method) { return method.move(board, direction) == moved; });
}

const std::vector<MoveLaw>& move_laws() {
    static const std::vector<MoveLaw> table{
        {phrase("rotation invariance"), rotation_invariant},
        {phrase("mirror symmetry"), mirror_symmetric},
        {phrase("merge once"), merges_once},
        {phrase("the pair at the wall merges first"), wall_pair_merges_first},
        {phrase("conservation"), conserves_sum},
        {phrase("no gaps"), leaves_no_gaps},
        {phrase("agrees with the reference"), agrees_with_every_method},
    };
    return table;
}

bool four_turns_are_none(const std::function<Board(const Board&)>& turn, const Board& board) {
    return turn(turn(turn(turn(board)))) == board;
}

bool agrees_with_every_search(const Search& search, const Board& board, int moves) {
    const int answer = search(board, moves);
    const Move move = four_directions;
    return answer == best_of_every_sequence(board, moves) &&
           answer == best_depth_first(board, moves) &&
           answer == best_pruned(Position(board, move), moves);
}

bool survives_symmetries(const Search& search, const Board& board, int moves) {
    const int answer = search(board, moves);
    for (int orientation = 1; orientation < orientation_count; ++orientation) {
        if (search(oriented(board, orientation), moves) != answer) {
            return false;
        }
    }
    return true;
}

bool more_moves_never_lower(const Search& search, const Board& board, int moves) {
    std::vector<int> answers;
    for (int allowed = 0; allowed <= moves; ++allowed) {
        answers.push_back(search(board, allowed));
    }
    return std::ranges::is_sorted(answers);
}

}  // namespace kit2048
