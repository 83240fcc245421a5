package game;

/** Anything that plays one move. It returns a new board. */
@FunctionalInterface
public interface Move {
    int[][] play(int[][] board, Direction direction);
}
