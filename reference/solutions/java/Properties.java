import static game.Boards.lineFromWall;
import static game.Boards.tilesOf;

import game.Direction;
import game.Move;
import java.util.Arrays;

/** Chapter 6: four laws of the move. */
public class Properties {
    public static boolean conservesSum(Move move, int[][] board, Direction direction) {
        return sumOf(move.play(board, direction)) == sumOf(board);
    }

    public static boolean leavesNoGaps(Move move, int[][] board, Direction direction) {
        int[][] moved = move.play(board, direction);
        for (int index = 0; index < moved.length; index++) {
            int[] line = lineFromWall(moved, direction, index);
            for (int i = 1; i < line.length; i++) {
                if (line[i - 1] == 0 && line[i] != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    public static boolean rotationInvariant(Move move, int[][] board, Direction direction) {
        return Arrays.deepEquals(
                move.play(Rotate.rotateClockwise(board), direction.turnedClockwise()),
                Rotate.rotateClockwise(move.play(board, direction)));
    }

    public static boolean mergesOnce(Move move, int[][] board, Direction direction) {
        int[][] moved = move.play(board, direction);
        for (int index = 0; index < board.length; index++) {
            int[] before = tilesOf(lineFromWall(board, direction, index));
            int[] after = tilesOf(lineFromWall(moved, direction, index));
            if (!madeOfSinglesAndPairs(before, after)) {
                return false;
            }
        }
        return true;
    }

    /** From the wall, each tile after the move is the next tile before, or the next equal two. */
    private static boolean madeOfSinglesAndPairs(int[] before, int[] after) {
        int next = 0;
        for (int tile : after) {
            if (next < before.length && tile == before[next]) {
                next += 1;
            } else if (next + 1 < before.length && before[next] == before[next + 1]
                    && tile == 2 * before[next]) {
                next += 2;
            } else {
                return false;
            }
        }
        return next == before.length;
    }

    private static int sumOf(int[][] board) {
        return Arrays.stream(board).flatMapToInt(Arrays::stream).sum();
    }
}
