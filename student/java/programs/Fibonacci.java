// Fibonacci tiles: play the given moves on each board, and print the score and the board.
// Read the problem with: kit2048 read fibonacci
import java.util.Scanner;

public class Fibonacci {
    static final class Score {
        int points;
    }

    // TODO: bring your rectangle program, and change which tiles merge and what they become.
    static int[][] play(int[][] board, String[] moves, Score score) {
        return board;
    }

    static int[][] readBoard(Scanner in, int n) {
        int[][] board = new int[n][n];
        for (int[] row : board) {
            for (int column = 0; column < n; column++) {
                row[column] = in.nextInt();
            }
        }
        return board;
    }

    static String[] readMoves(Scanner in) {
        String[] moves = new String[in.nextInt()];
        for (int i = 0; i < moves.length; i++) {
            moves[i] = in.next();
        }
        return moves;
    }

    static void printBoard(int[][] board) {
        StringBuilder out = new StringBuilder();
        for (int[] row : board) {
            for (int column = 0; column < row.length; column++) {
                out.append(row[column]).append(column + 1 < row.length ? ' ' : '\n');
            }
        }
        System.out.print(out);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int cases = in.nextInt();
        for (int number = 1; number <= cases; number++) {
            Score score = new Score();
            int[][] board = play(readBoard(in, 4), readMoves(in), score);
            System.out.println("#" + number + " " + score.points);
            printBoard(board);
        }
    }
}
