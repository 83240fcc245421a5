// SW Expert Academy 6109: play one move on each board.
// Read the problem with: kit2048 read swea6109
// To hand it in to that judge, rename the class to Solution.
import java.util.Scanner;

public class Swea6109 {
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

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        // Printing number by number is slow.
        StringBuilder out = new StringBuilder();
        int cases = in.nextInt();
        for (int number = 1; number <= cases; number++) {
            int n = in.nextInt();
            String direction = in.next();
            out.append('#').append(number).append('\n');
            for (int[] row : rotateAndPush(readBoard(in, n), direction)) {
                for (int column = 0; column < n; column++) {
                    out.append(row[column]).append(column + 1 < n ? ' ' : '\n');
                }
            }
        }
        System.out.print(out);
    }
}
