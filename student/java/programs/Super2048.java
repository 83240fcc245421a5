// Super 2048: play one move on each board, with one method for each direction.
// Read the problem with: kit2048 read super2048
// To hand it in to a judge, rename the class to Main.
import java.util.Scanner;

public class Super2048 {
    // TODO: bring your mergeLine from chapter 1.
    static int[] mergeLine(int[] line) {
        return line;
    }

    // TODO: write all four. Each reads the lines from its wall, merges them and writes them back.

    static int[][] moveLeft(int[][] board) {
        return board;
    }

    static int[][] moveUp(int[][] board) {
        return board;
    }

    static int[][] moveRight(int[][] board) {
        return board;
    }

    static int[][] moveDown(int[][] board) {
        return board;
    }

    static int[][] play(int[][] board, String direction) {
        switch (direction) {
            case "left":
                return moveLeft(board);
            case "up":
                return moveUp(board);
            case "right":
                return moveRight(board);
            default:
                return moveDown(board);
        }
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
            for (int[] row : play(readBoard(in, n), direction)) {
                for (int column = 0; column < n; column++) {
                    out.append(row[column]).append(column + 1 < n ? ' ' : '\n');
                }
            }
        }
        System.out.print(out);
    }
}
