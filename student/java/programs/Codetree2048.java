// A single try at 2048, from Codetree: play one move on a board of 4 by 4.
// Read the problem with: kit2048 read codetree2048
// To hand it in to a judge, rename the class to Main.
import java.util.Scanner;

public class Codetree2048 {
    // TODO: write the move from memory, as you would in a test.
    static int[][] rotateAndPush(int[][] board, String direction) {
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
        int[][] board = readBoard(in, 4);
        printBoard(rotateAndPush(board, in.next()));
    }
}
