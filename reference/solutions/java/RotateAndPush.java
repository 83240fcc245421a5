import game.Direction;

/** Chapter 4: turn the wall to the bottom, push down, and complete the circle. */
public class RotateAndPush {
    public static int[][] rotateAndPush(int[][] board, Direction direction) {
        int[] turnsToBottom = {3, 2, 1, 0}; // For LEFT, UP, RIGHT and DOWN.
        int turns = turnsToBottom[direction.ordinal()];
        return afterTurns(PushDown.pushDown(afterTurns(board, turns)), 4 - turns);
    }

    private static int[][] afterTurns(int[][] board, int turns) {
        for (int turn = 0; turn < turns; turn++) {
            board = Rotate.rotateClockwise(board);
        }
        return board;
    }
}
