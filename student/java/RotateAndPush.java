// Chapter 4: rotate and push down.        Read it with: kit2048 read 4
import game.Direction;

public class RotateAndPush {
    // This method already gives right answers, but it says the same thing three times over.
    // The kit supplies these two:
    //
    //     PushDown.pushDown(board)         the board after the move down
    //     Rotate.rotateClockwise(board)    the board after a quarter turn
    //
    // TODO: rewrite it so that tiles slide and merge only inside one call of pushDown.
    // Any such design passes: you may turn the board, mirror it or transpose it.
    public static int[][] rotateAndPush(int[][] board, Direction direction) {
        int n = board.length;
        int[][] moved = new int[n][n];
        int[] line = new int[n];
        if (direction == Direction.LEFT) {
            for (int row = 0; row < n; row++) {
                for (int i = 0; i < n; i++) {
                    line[i] = board[row][i];
                }
                line = MergeLine.mergeLine(line);
                for (int i = 0; i < n; i++) {
                    moved[row][i] = line[i];
                }
            }
            return moved;
        }
        if (direction == Direction.RIGHT) {
            for (int row = 0; row < n; row++) {
                for (int i = 0; i < n; i++) {
                    line[i] = board[row][n - 1 - i];
                }
                line = MergeLine.mergeLine(line);
                for (int i = 0; i < n; i++) {
                    moved[row][n - 1 - i] = line[i];
                }
            }
            return moved;
        }
        if (direction == Direction.UP) {
            for (int column = 0; column < n; column++) {
                for (int i = 0; i < n; i++) {
                    line[i] = board[i][column];
                }
                line = MergeLine.mergeLine(line);
                for (int i = 0; i < n; i++) {
                    moved[i][column] = line[i];
                }
            }
            return moved;
        }
        return PushDown.pushDown(board);
    }
}
