import game.Direction;
import game.Position;

/** Chapter 8: depth-first search that leaves out the branches that cannot matter. */
public class PrunedSearch {
    public static int bestPruned(Position position, int moves) {
        return improve(0, position, moves);
    }

    private static int improve(int best, Position position, int movesLeft) {
        int largest = position.largest();
        best = Math.max(best, largest);
        // A move at most doubles the largest tile. With no moves left, this always holds.
        if ((long) largest << movesLeft <= best) {
            return best;
        }
        for (Direction direction : Direction.values()) {
            Position next = position.play(direction);
            if (!next.equals(position)) {
                best = improve(best, next, movesLeft - 1);
            }
        }
        return best;
    }
}
