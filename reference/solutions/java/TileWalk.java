import game.Boards;
import game.Direction;

/** Chapter 5: each tile walks, a cell at a time, until it hits something. */
public class TileWalk {
    // Left, up, right, down.
    private static final int[] ROW_STEPS = {0, -1, 0, 1};
    private static final int[] COLUMN_STEPS = {-1, 0, 1, 0};

    public static int[][] tileWalk(int[][] board, Direction direction) {
        int n = board.length;
        // The tiles nearest the wall go first, to make room for the ones behind them.
        boolean fromBottomRight = direction == Direction.RIGHT || direction == Direction.DOWN;
        int[][] moved = Boards.copyOf(board);
        boolean[][] merged = new boolean[n][n];
        for (int i = 0; i < n * n; i++) {
            int cell = fromBottomRight ? n * n - 1 - i : i;
            walk(moved, merged, cell / n, cell % n, direction.ordinal());
        }
        return moved;
    }

    /** `merged` marks the cells whose tile was made in this move. */
    private static void walk(int[][] board, boolean[][] merged, int row, int column, int way) {
        int tile = board[row][column];
        if (tile == 0) {
            return;
        }
        board[row][column] = 0;
        while (contains(board, row + ROW_STEPS[way], column + COLUMN_STEPS[way])) {
            int nextRow = row + ROW_STEPS[way];
            int nextColumn = column + COLUMN_STEPS[way];
            int ahead = board[nextRow][nextColumn];
            if (ahead == tile && !merged[nextRow][nextColumn]) {
                board[nextRow][nextColumn] *= 2;
                merged[nextRow][nextColumn] = true;
                return;
            }
            if (ahead != 0) {
                break;
            }
            row = nextRow;
            column = nextColumn;
        }
        board[row][column] = tile;
    }

    private static boolean contains(int[][] board, int row, int column) {
        return row >= 0 && row < board.length && column >= 0 && column < board.length;
    }
}
