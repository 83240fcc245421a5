package game;

import java.util.Arrays;

/** Chapter 8's board, which hides its cells, so that the moves of a search can be counted. */
public final class Position {
    private final int[][] board;
    private final Move move;

    public Position(int[][] board, Move move) {
        this.board = board;
        this.move = move;
    }

    /** The position after one move. This one stays as it is. */
    public Position play(Direction direction) {
        return new Position(move.play(board, direction), move);
    }

    public int largest() {
        return Boards.largestTile(board);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Position && Arrays.deepEquals(board, ((Position) other).board);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(board);
    }
}
