// Chapter 6: state the laws.        Read it with: kit2048 read 6
//
// Each method is handed some move, which may be right or wrong. It plays it, as in
// `int[][] moved = move.play(board, direction);`, and returns whether the law held. You have:
//
//     Boards.lineFromWall(board, direction, index)    a row or column, read from the wall outwards
//     Boards.tilesOf(line)                            the line without its gaps
//     Rotate.rotateClockwise(board)                   the board after a quarter turn
//     direction.turnedClockwise()                     the direction after a quarter turn
//     Arrays.deepEquals(first, second)                whether two boards have the same cells
//
// TODO: write all four. A law that is always true catches nothing.
import game.Boards;
import game.Direction;
import game.Move;
import java.util.Arrays;

public class Properties {
    // The tiles add up to the same sum before and after the move.
    public static boolean conservesSum(Move move, int[][] board, Direction direction) {
        return true;
    }

    // After the move, no line has a gap between the wall and a tile.
    public static boolean leavesNoGaps(Move move, int[][] board, Direction direction) {
        return true;
    }

    // Turning the board and the direction together turns the result.
    public static boolean rotationInvariant(Move move, int[][] board, Direction direction) {
        return true;
    }

    // From the wall, each tile after the move is the next tile before it, or the next two if they
    // are equal, added up.
    public static boolean mergesOnce(Move move, int[][] board, Direction direction) {
        return true;
    }
}
