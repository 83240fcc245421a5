package game;

import java.util.Arrays;

/** A board is a square: board[row][column], with row 0 at the top. 0 is a gap. */
public final class Boards {
    private Boards() { }

    /** Rows and all: board.clone() would share them. */
    public static int[][] copyOf(int[][] board) {
        int[][] copy = new int[board.length][];
        for (int row = 0; row < board.length; row++) {
            copy[row] = board[row].clone();
        }
        return copy;
    }

    public static int largestTile(int[][] board) {
        int largest = 0;
        for (int[] row : board) {
            for (int tile : row) {
                largest = Math.max(largest, tile);
            }
        }
        return largest;
    }

    /** The line without its gaps. */
    public static int[] tilesOf(int[] line) {
        return Arrays.stream(line).filter(tile -> tile != 0).toArray();
    }

    /** Row or column `index`, read from the wall outwards. */
    public static int[] lineFromWall(int[][] board, Direction direction, int index) {
        int n = board.length;
        int[] line = new int[n];
        boolean isRow = direction == Direction.LEFT || direction == Direction.RIGHT;
        boolean startsAtZero = direction == Direction.LEFT || direction == Direction.UP;
        for (int i = 0; i < n; i++) {
            int along = startsAtZero ? i : n - 1 - i;
            line[i] = isRow ? board[index][along] : board[along][index];
        }
        return line;
    }
}
