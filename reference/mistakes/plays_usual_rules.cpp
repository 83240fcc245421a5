#include "reference/mistakes/explore.hpp"
#include "reference/solver/any_game.hpp"

namespace kit2048::mistakes {
namespace {

// The usual merge, of any two cells that are equal.
Line merge_equal_cells(const Line& line) {
    return merged_line({}, line);
}

// As a test of `> 0` does to a negative rock.
Line merge_positive_cells(Line line) {
    std::erase_if(line, [](int cell) { return cell < 0; });
    return merge_equal_cells(line);
}

}  // namespace

Mistake plays_usual_rules(const Game& game) {
    std::vector variants{wrong_move(game, "every cell is a tile", move_by(merge_equal_cells))};
    if (game.has_score) {
        variants.front().play = [](const Case& item) {
            return played({}, item.board, item.sequence());
        };
        variants.front().search = [game](const Board& board, int moves) {
            return value_of(game, board) +
                   static_cast<int>(best_in({.has_score = true}, board, moves));
        };
    }
    if (game.rules.rock.value_or(0) < 0) {
        variants.push_back(wrong_move(game, "a rock is a gap", move_by(merge_positive_cells)));
    }
    return described("plays_usual_rules", Cause::move, phrase("it plays by the usual rules"),
                     phrase("Its answers are those of the usual game, and this problem's rules "
                            "differ. Read the statement again."),
                     "one-change-not-four", variants);
}

}  // namespace kit2048::mistakes
