import game.Boards;
import game.Direction;

/** The move down, which the kit supplies from chapter 4 on. */
public class PushDown {
    public static int[][] pushDown(int[][] board) {
        int n = board.length;
        int[][] moved = new int[n][n];
        for (int column = 0; column < n; column++) {
            int[] merged = MergeLine.mergeLine(Boards.lineFromWall(board, Direction.DOWN, column));
            for (int i = 0; i < n; i++) {
                moved[n - 1 - i][column] = merged[i];
            }
        }
        return moved;
    }
}
