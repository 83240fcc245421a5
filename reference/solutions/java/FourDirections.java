/** Chapter 2: one method for each direction. Only the order of the cells differs. */
public class FourDirections {
    public static int[][] moveLeft(int[][] board) {
        int n = board.length;
        int[][] moved = new int[n][n];
        for (int row = 0; row < n; row++) {
            int[] line = new int[n];
            for (int i = 0; i < n; i++) {
                line[i] = board[row][i];
            }
            int[] merged = MergeLine.mergeLine(line);
            for (int i = 0; i < n; i++) {
                moved[row][i] = merged[i];
            }
        }
        return moved;
    }

    public static int[][] moveUp(int[][] board) {
        int n = board.length;
        int[][] moved = new int[n][n];
        for (int column = 0; column < n; column++) {
            int[] line = new int[n];
            for (int i = 0; i < n; i++) {
                line[i] = board[i][column];
            }
            int[] merged = MergeLine.mergeLine(line);
            for (int i = 0; i < n; i++) {
                moved[i][column] = merged[i];
            }
        }
        return moved;
    }

    public static int[][] moveRight(int[][] board) {
        int n = board.length;
        int[][] moved = new int[n][n];
        for (int row = 0; row < n; row++) {
            int[] line = new int[n];
            for (int i = 0; i < n; i++) {
                line[i] = board[row][n - 1 - i];
            }
            int[] merged = MergeLine.mergeLine(line);
            for (int i = 0; i < n; i++) {
                moved[row][n - 1 - i] = merged[i];
            }
        }
        return moved;
    }

    public static int[][] moveDown(int[][] board) {
        int n = board.length;
        int[][] moved = new int[n][n];
        for (int column = 0; column < n; column++) {
            int[] line = new int[n];
            for (int i = 0; i < n; i++) {
                line[i] = board[n - 1 - i][column];
            }
            int[] merged = MergeLine.mergeLine(line);
            for (int i = 0; i < n; i++) {
                moved[n - 1 - i][column] = merged[i];
            }
        }
        return moved;
    }
}
