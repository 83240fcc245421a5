// Chapter 8: search ten moves.        Read it with: kit2048 read 8
import game.Direction;
import game.Position;

public class PrunedSearch {
    // Returns the largest tile that at most `moves` moves can leave on the board. `moves` is from 0
    // to 10, and the check counts the moves that you play. A Position hides its cells, and offers:
    //
    //     position.play(direction)    the position after one move
    //     position.largest()          its largest tile
    //     position.equals(other)      whether the two have the same cells
    public static int bestPruned(Position position, int moves) {
        // TODO: search depth first, and leave out the branches that cannot matter.
        return 0;
    }
}
