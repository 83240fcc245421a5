#include "reference/mistakes/explore.hpp"

namespace kit2048::mistakes {

Mistake score_not_kept(const Game& game) {
    const auto last_move_only = [=](const Case& item) {
        Played end{item.board};
        for (const Direction direction : item.sequence()) {
            end.score = make_move(game.rules, end.board, direction);
        }
        return end;
    };
    return described("score_not_kept", Cause::scoring, phrase("only the last move is scored"),
                     phrase("The score is the total of all the moves. Start it at 0 once for each "
                            "case, and add to it."),
                     "keeping-score",
                     {{.name = "starts again in each move", .play = last_move_only}});
}

}  // namespace kit2048::mistakes
