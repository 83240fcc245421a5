import game.Direction;

/** Chapter 4: turn the wall to the bottom, push down, and complete the circle. */
public class RotateAndPush {
    public static int[][] rotateAndPush(int[][] board, Direction direction) {
        int turns = switch (direction) {
            case DOWN -> 0;
            case RIGHT -> 1;
            case UP -> 2;
            case LEFT -> 3;
        };
        return afterTurns(PushDown.pushDown(afterTurns(board, turns)), 4 - turns);
    }

    private static int[][] afterTurns(int[][] board, int turns) {
        for (int turn = 0; turn < turns; turn++) {
            board = Rotate.rotateClockwise(board);
        }
        return board;
    }
}
