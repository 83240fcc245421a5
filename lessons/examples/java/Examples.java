import game.Boards;
import game.Direction;
import game.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Code that the chapters show. */
public class Examples {
    static int[] slide(int[] line) {
        int[] stack = new int[line.length];
        int top = -1;
        for (int tile : line) {
            if (tile != 0) {
                top++;
                stack[top] = tile;
            }
        }
        return stack;
    }

    static int[] leftColumn(int[][] board) {
        int[] line = new int[board.length];
        for (int row = 0; row < board.length; row++) {
            line[row] = board[row][0];
        }
        return line;
    }

    static int[][] mirrored(int[][] board) {
        int n = board.length;
        int[][] image = new int[n][n];
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                image[row][n - 1 - column] = board[row][column];
            }
        }
        return image;
    }

    /** Chapter 2's method, with one character changed. It is wrong on purpose. */
    public static int[][] moveRight(int[][] board) {
        int n = board.length;
        int[][] moved = new int[n][n];
        for (int row = 1; row < n; row++) {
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

    static boolean neverAddsTiles(Move move, int[][] board, Direction direction) {
        int[][] moved = move.play(board, direction);
        int added = 0;
        for (int row = 0; row < board.length; row++) {
            added += Boards.tilesOf(moved[row]).length - Boards.tilesOf(board[row]).length;
        }
        return added <= 0;
    }

    static List<String> everyCoinToss(int tosses) {
        List<String> all = new ArrayList<>();
        for (int number = 0; number < (1 << tosses); number++) {
            StringBuilder sequence = new StringBuilder();
            int digits = number;
            for (int toss = 0; toss < tosses; toss++) {
                sequence.append(digits % 2 == 0 ? 'H' : 'T');
                digits /= 2;
            }
            all.add(sequence.toString());
        }
        return all;
    }

    static void moveInPlace(int[][] board, Direction direction) {
        int[][] moved = TileWalk.tileWalk(board, direction);
        for (int row = 0; row < board.length; row++) {
            System.arraycopy(moved[row], 0, board[row], 0, board.length);
        }
    }

    static int bestByRestoring(int[][] board, int moves) {
        if (moves == 0) {
            return Boards.largestTile(board);
        }
        int[][] saved = new int[board.length][];
        for (int row = 0; row < board.length; row++) {
            saved[row] = board[row].clone();
        }
        int best = 0;
        for (Direction direction : Direction.values()) {
            moveInPlace(board, direction);
            best = Math.max(best, bestByRestoring(board, moves - 1));
            for (int row = 0; row < board.length; row++) {
                board[row] = saved[row].clone();
            }
        }
        return best;
    }

    /** Prints what they give, for the tests to compare with the figures. */
    public static void main(String[] args) {
        int[][] board = {{2, 4}, {8, 8}};
        System.out.println(Arrays.toString(slide(new int[] {2, 0, 2, 8, 0})));
        System.out.println(Arrays.toString(leftColumn(board)));
        System.out.println(Arrays.deepToString(mirrored(board)));
        System.out.println(everyCoinToss(2));
        System.out.println(bestByRestoring(new int[][] {{0, 4, 2}, {0, 2, 4}, {0, 0, 4}}, 5));
        Move fills = (given, direction) -> board;
        for (Move move : List.<Move>of(TileWalk::tileWalk, fills)) {
            boolean holds = neverAddsTiles(move, new int[][] {{2, 2}, {0, 4}}, Direction.LEFT);
            System.out.println(holds ? "holds" : "broken");
        }
        System.out.println(Arrays.deepToString(moveRight(new int[][] {{2, 2}, {4, 4}})));
    }
}
