// A game on a rectangle: play the given moves, and print the score and the board.
// Read the problem with: kit2048 read rectangle
import java.util.Scanner;

public class Rectangle {
    static final class Score {
        int points;
    }

    // TODO: bring the move from your refactored super2048 program, and make it work on a rectangle.
    // Then play the moves in order, and add up what their merges score.
    static int[][] play(int[][] board, String[] moves, Score score) {
        return board;
    }

    static int[][] readBoard(Scanner in, int rows, int columns) {
        int[][] board = new int[rows][columns];
        for (int[] row : board) {
            for (int column = 0; column < columns; column++) {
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
        int rows = in.nextInt();
        int columns = in.nextInt();
        Score score = new Score();
        int[][] board = play(readBoard(in, rows, columns), readMoves(in), score);
        System.out.println(score.points);
        printBoard(board);
    }
}
