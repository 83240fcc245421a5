// Super 2048 again: turn the board, push down and turn it back, so tiles move in one place.
// Read the problem with: kit2048 read super2048
// To hand it in to a judge, rename the class to Main.
import java.util.Scanner;

public class Super2048Refactored {
    // TODO: bring your move down, and your mergeLine, from your super2048 program.
    static int[][] pushDown(int[][] board) {
        return board;
    }

    // TODO: bring your quarter turn from chapter 3.
    static int[][] rotateClockwise(int[][] board) {
        return board;
    }

    // TODO: turn the wall to the bottom, push down, and complete the circle.
    // Compare a String with equals or a switch, and never with ==.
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

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        // Printing number by number is slow.
        StringBuilder out = new StringBuilder();
        int cases = in.nextInt();
        for (int number = 1; number <= cases; number++) {
            int n = in.nextInt();
            String direction = in.next();
            out.append("Case #").append(number).append(":\n");
            for (int[] row : rotateAndPush(readBoard(in, n), direction)) {
                for (int column = 0; column < n; column++) {
                    out.append(row[column]).append(column + 1 < n ? ' ' : '\n');
                }
            }
        }
        System.out.print(out);
    }
}
