/** Chapter 3: a quarter turn. The top row becomes the right-hand column. */
public class Rotate {
    public static int[][] rotateClockwise(int[][] board) {
        int n = board.length;
        int[][] turned = new int[n][n];
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                turned[column][n - 1 - row] = board[row][column];
            }
        }
        return turned;
    }
}
