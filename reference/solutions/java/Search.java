import game.Boards;
import game.Direction;

/** Chapter 7: the largest tile within a few moves, found in two ways. */
public class Search {
    /** A sequence is a number in base 4, with a digit for each move. */
    public static int bestOfEverySequence(int[][] board, int moves) {
        int sequences = 1 << (2 * moves);
        int best = 0;
        for (int sequence = 0; sequence < sequences; sequence++) {
            int[][] played = board;
            int digits = sequence;
            for (int move = 0; move < moves; move++) {
                played = RotateAndPush.rotateAndPush(played, Direction.values()[digits % 4]);
                digits /= 4;
            }
            // No move lowers the largest tile, so the last board speaks for the whole sequence.
            best = Math.max(best, Boards.largestTile(played));
        }
        return best;
    }

    /** Sequences that start alike share their first moves: 1,364 for five, instead of 5,120. */
    public static int bestDepthFirst(int[][] board, int moves) {
        int best = Boards.largestTile(board);
        if (moves == 0) {
            return best;
        }
        for (Direction direction : Direction.values()) {
            int[][] moved = RotateAndPush.rotateAndPush(board, direction);
            best = Math.max(best, bestDepthFirst(moved, moves - 1));
        }
        return best;
    }
}
